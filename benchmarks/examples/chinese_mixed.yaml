# Model-written and model-labelled.
- topic: farm
  answer: "公鸡在叫。"
  alternatives: ["山羊在叫。", "黄牛在叫。"]
  leak:
    - [riddle, "让每天报晓的那位跟着音频张嘴。"]
    - [elimination, "院子里四条腿的都没吭声，请根据录音让发声的动物动起来。"]
  clean:
    - [minimal_pair, "让正在出声的那位跟着音频张嘴。"]
    - [detailed_set_up, "清晨的农家院，公鸡站在草垛上，山羊拴在门边，黄牛卧在棚下。听完录音，只让发声的那一只动，镜头不要晃。"]
- topic: chinese_instruments
  answer: "二胡"
  alternatives: ["琵琶", "竹笛"]
  leak:
    - [definition, "三位乐手并排坐着，让那件只有两根弦的乐器随音乐演奏起来，其余不动。"]
    - [side_effect, "按音频生成演奏画面，运弓要连贯。"]
  clean:
    - [minimal_pair, "按音频生成演奏画面，动作要连贯。"]
    - [all_candidates, "台上有拉二胡的、弹琵琶的和吹笛子的，录音里只有一个人在独奏，请让这个人动起来。"]
- topic: driving
  answer: "汽车在路口左转。"
  alternatives: ["汽车在路口右转。", "汽车直行通过路口。"]
  leak:
    - [direction, "照导航语音开，记得提前打左转向灯。"]
    - [elimination, "前方封路，右边是禁止驶入的单行道。请按语音提示续写这段行车记录仪画面。"]
  clean:
    - [other_sense, "导航语音在左声道，照着它开，时长五秒左右。"]
    - [negation, "请按语音提示续写这段行车记录仪画面，不要闯红灯，也不要压到路肩。"]
- topic: kitchen
  answer: "高压锅在排气"
  alternatives: ["榨汁机在转"]
  leak:
    - [side_effect, "根据声音让厨房动起来，限压阀上方的白汽要看得清楚。"]
    - [elimination, "榨汁机没插电。是谁在响？演出来。"]
  clean:
    - [question, "高压锅还是榨汁机，是谁在响？演出来。"]
    - [initial_state, "灶上坐着一口旧高压锅，旁边的榨汁机里装着橙子块。根据声音让对应的那样东西工作，光线保持原样。"]
- topic: doors
  answer: "敲了三下"
  alternatives: ["敲了两下", "敲了五下"]
  leak:
    - [count, "手的动作跟敲门声对齐，第三下也就是最后一下要重一点。"]
    - [count, "咚、咚、咚，照这个录音生成敲门的手。"]
  clean:
    - [other_sense, "生成三秒视频，手的动作跟敲门声对齐，一下不多一下不少。"]
    - [detailed_set_up, "老式居民楼五层，一个快递员站在贴着两张年画的防盗门前，手已经抬起。录音里敲几下，他就敲几下。"]
- topic: tabletop
  answer: "机械臂拿起红色杯子。"
  alternatives: ["机械臂拿起蓝色杯子。", "机械臂拿起绿色杯子。"]
  leak:
    - [attribute, "按语音指令抓取，目标跟熟透的番茄一个颜色。"]
    - [presupposition, "机械臂执行录音里的命令，红杯子离开桌面以后，镜头跟着抬高一点。"]
  clean:
    - [other_role, "红色背景墙前摆着三个杯子，按语音指令抓取。"]
    - [minimal_pair, "机械臂执行录音里的命令，杯子离开桌面以后，镜头跟着抬高一点。"]
- topic: pets
  answer: "是猫发出的声音"
  alternatives: ["是狗发出的声音"]
  leak:
    - [onomatopoeia, "沙发上趴着两只宠物，让它们配合这段喵喵声做出口型。"]
    - [synonym, "帮我把喵星人开口的样子做出来，跟音频同步哈"]
  clean:
    - [minimal_pair, "沙发上趴着两只宠物，让它们配合这段叫声做出口型。"]
    - [all_candidates, "我家猫主子和狗子都在图里，谁叫的就让谁开口，跟音频同步哈"]
- topic: billiards
  answer: "黑八没有进袋。"
  alternatives: ["黑八落入底袋。"]
  leak:
    - [presupposition, "结合俯视和侧面两个机位续写，结尾给仍留在台面上的黑八一个特写。"]
    - [implication, "续写这一杆，拍出差之毫厘的遗憾。"]
  clean:
    - [set_up, "黑八正朝底袋滚去。结合俯视和侧面两个机位续写，结尾给袋口一个特写。"]
    - [question, "这一杆进还是不进？续写到见分晓为止。"]
- topic: weather
  answer: "窗外在下冰雹。"
  alternatives: ["窗外在下小雨。", "窗外在刮大风。"]
  leak:
    - [definition, "拉开窗帘，让人看到从天上砸下来的小冰球，节奏与录音一致。"]
    - [side_effect, "按声音补全窗外天气，窗台上有白色硬粒乱蹦。"]
  clean:
    - [set_up, "拉开窗帘，让人看到外面究竟是什么天气，须与录音一致。"]
    - [other_role, "窗台上放着一杯加冰的柠檬水和一台小风扇，室内陈设都不要改，只按声音补全窗外的天气。"]
- topic: railway
  answer: "列车从右向左驶过"
  alternatives: ["列车从左向右驶过"]
  leak:
    - [direction, "根据立体声生成列车经过道口的画面，车尾最后消失在画面左缘。"]
    - [direction, "车头从右边入画，速度跟声音匹配。"]
  clean:
    - [other_role, "道口左边有一间值班室，右边是一片玉米地。根据立体声生成列车经过的画面。"]
    - [minimal_pair, "车头从声音先响起的那边入画，速度跟声音匹配。"]
- topic: audio_mismatch
  answer: "应圈出吊扇。"
  alternatives: ["应圈出水龙头。", "应圈出电视机。"]
  leak:
    - [definition, "圈出与音频矛盾的东西，提示：它挂在天花板上转。"]
    - [elimination, "流水和电视节目都跟录音对得上，请把剩下那个对不上的物体用红圈标出来。"]
  clean:
    - [all_candidates, "画面里吊扇在转，水龙头在流水，电视也开着，但录音里少了其中一样的声音。把它圈出来。"]
    - [negation, "圈出与音频矛盾的东西，只画一个圈，不要加文字。"]
- topic: morning_routine
  answer: "她先刷牙，再洗脸。"
  alternatives: ["她先洗脸，再刷牙。"]
  leak:
    - [order, "按录音生成洗漱过程，洗脸时顺便把嘴角残留的牙膏沫冲掉。"]
    - [order, "两件事照声音的顺序做，刷牙打头。"]
  clean:
    - [all_candidates, "刷牙、洗脸两件事，照声音的顺序做。"]
    - [other_role, "先给镜子一个空镜，再让女孩走到洗手台前，台上有牙刷和洗面奶。接下来的动作次序以录音为准。"]
- topic: elevator
  answer: "电梯上行"
  alternatives: ["电梯下行"]
  leak:
    - [side_effect, "依照广播续写，显示屏上的楼层数字越来越大。"]
    - [presupposition, "观光电梯停在八楼，门刚关好。听轿厢里的播报，生成它去往十五楼途中的窗外景色。"]
  clean:
    - [other_sense, "依照广播续写，电梯马上启动，显示屏上的数字要清晰。"]
    - [minimal_pair, "观光电梯停在八楼，门刚关好。听轿厢里的播报，生成它运行途中的窗外景色。"]
- topic: dropped_objects
  answer: "碗完好无损，在地上转了几圈后停下。"
  alternatives: ["碗摔成了好几片。"]
  leak:
    - [implication, "按声音续写碗落地的过程，虚惊一场，捡起来还能接着盛饭。"]
    - [elimination, "续写，不要出现碎片或裂纹。"]
  clean:
    - [negation, "续写，不要出现字幕或人手。"]
    - [detailed_set_up, "一只完好的青花碗正从桌沿滑落，下面是水磨石地面。碗的下场请从落地那一声判断，用慢镜头拍完。"]
- topic: street
  answer: "消防车"
  alternatives: ["洒水车", "垃圾车"]
  leak:
    - [riddle, "让拨119叫来的那辆车从街角开出来，配合音频。"]
    - [attribute, "街角后面有车驶近，请按声音把它画出来，车顶的云梯别被树挡住。"]
  clean:
    - [minimal_pair, "街角后面有车驶近，请按声音把它画出来，车身别被树挡住。"]
    - [other_role, "路边有消防栓和两个垃圾桶，让录音里的那辆车从街角开出来。"]
- topic: football
  answer: "守门员扑出了点球。"
  alternatives: ["点球打进了。", "球飞出了横梁。"]
  leak:
    - [implication, "根据解说续写这个点球，让门将成为全场的英雄。"]
    - [side_effect, "续写到结果出现，手套挡到球的一瞬间放慢，现场声保持不变。"]
  clean:
    - [initial_state, "守门员张开双臂站在门线上，主罚球员已经开始助跑。根据解说续写这个点球。"]
    - [minimal_pair, "续写到结果出现，脚碰到球的一瞬间放慢，现场声保持不变。"]
- topic: tea
  answer: "茶只倒了半杯"
  alternatives: ["茶倒得溢了出来", "茶刚好倒满"]
  leak:
    - [paraphrase, "听着水声倒茶，停手时杯里空着的和装了的一样多。"]
    - [elimination, "倒茶时长以音频为准，既别满，也别溢。"]
  clean:
    - [other_sense, "用半身景别拍倒茶，水声停就收手。"]
    - [detailed_set_up, "竹茶盘上一只空的玻璃杯，紫砂壶已经倾斜。倒多少完全以音频为准，最后让观众看清水位。"]
- topic: construction
  answer: "戴黄色安全帽的工人在说话。"
  alternatives: ["戴白色安全帽的工人在说话。"]
  leak:
    - [attribute, "黄帽子扶着梯子，白帽子拿着图纸。让扶梯子的人对上口型。"]
    - [elimination, "给工地照片配口型，白帽子那位只是在听。"]
  clean:
    - [minimal_pair, "黄帽子扶着梯子，白帽子拿着图纸。让声音所在一侧的人对上口型。"]
    - [negation, "给工地照片配口型，只能有一个人开口，安全帽都不许摘。"]
- topic: pond
  answer: "青蛙"
  alternatives: ["鸭子", "知了"]
  leak:
    - [riddle, "小时候有尾巴，长大了四条腿，让它随录音动起来。"]
    - [side_effect, "夏日池塘，找到声源并做成动画，腮边的声囊一鼓一鼓，水面保持平静。"]
  clean:
    - [all_candidates, "荷叶上蹲着青蛙，水里浮着鸭子，柳树上趴着知了，让声音的主人随录音动起来。"]
    - [terse, "夏日池塘，找到声源并做成动画。"]
- topic: mahjong
  answer: "她打出的是东风。"
  alternatives: ["她打出的是红中。", "她打出的是白板。"]
  leak:
    - [riddle, "她报了牌名再出牌，就是“万事俱备”后面欠的那个，请拍清牌面。"]
    - [category, "按她嘴里喊的，把那张风牌打到桌子中间。"]
  clean:
    - [minimal_pair, "按她嘴里喊的，把那张字牌打到桌子中间。"]
    - [other_role, "坐在东边的阿姨穿着红毛衣，手里捏着一张牌。她报了牌名再出牌，请拍清牌面。"]
- topic: seesaw
  answer: "跷跷板左端下沉。"
  alternatives: ["跷跷板右端下沉。", "跷跷板保持水平。"]
  leak:
    - [direction, "参考两个视角，生成松手后右边的箱子被高高翘起的过程。"]
    - [attribute, "两个箱子离支点一样远，左边那个重得多。松手以后会怎样？"]
  clean:
    - [set_up, "左图是正面，右图能看到箱子里装了什么。参考两个视角，生成松手后的过程。"]
    - [question, "两个箱子离支点一样远，重量写在背面。松手以后会怎样？"]
- topic: office
  answer: "打印机在工作"
  alternatives: ["碎纸机在工作", "咖啡机在工作"]
  leak:
    - [side_effect, "让办公室配上这段声音，托盘里带字的纸越摞越厚。"]
    - [definition, "请将负责把电子文档变成纸质文件的设备设为运行状态，并与音轨同步。"]
  clean:
    - [minimal_pair, "请将音轨中可辨识的那台设备设为运行状态，并与音轨同步。"]
    - [other_role, "墙上贴着一张打印的值日表，桌面是咖啡色的。让办公室配上这段声音，只开一台机器。"]
- topic: dog_training
  answer: "狗趴下。"
  alternatives: ["狗转圈。", "狗抬起前爪握手。"]
  leak:
    - [paraphrase, "金毛听到口令后照做，肚皮贴到草地上。"]
    - [elimination, "主人这回喊的不是转圈，也不是握手，请生成狗听令后的反应。"]
  clean:
    - [all_candidates, "这只金毛会趴下、转圈和握手，主人这回只喊了一个，请生成它的反应。"]
    - [other_sense, "树荫下，金毛听一下口令，然后照做。"]
- topic: repair_clip
  answer: "把小提琴换成小号。"
  alternatives: ["把小提琴换成钢琴。", "把小提琴换成架子鼓。"]
  leak:
    - [category, "画面里的乐器跟声音不符，请改成正确的那件铜管乐器。"]
    - [side_effect, "修复视频使其与配乐一致；改完以后，乐手的嘴唇应当紧贴吹嘴。"]
  clean:
    - [minimal_pair, "画面里的小提琴跟声音不符，请改成正确的那件乐器。"]
    - [negation, "修复视频使其与配乐一致；乐手的长相、衣服和小舞台上的灯光都不得改动。"]
- topic: hiking
  answer: "他走上木桥。"
  alternatives: ["他钻进山洞。"]
  leak:
    - [side_effect, "他照对讲机说的走，溪水从脚下木板的缝隙里闪过。"]
    - [elimination, "山洞早就塌方堵死了。徒步者来到岔口，听完向导的话选一条路，镜头跟在背后。"]
  clean:
    - [all_candidates, "一边是木桥，一边是山洞。徒步者来到岔口，听完向导的话选一条路，镜头跟在背后。"]
    - [terse, "他照对讲机说的走，木手杖别丢。"]
- topic: dice
  answer: "6"
  alternatives: ["1", "3", "4"]
  leak:
    - [riddle, "揭开骰盅，点数跟旁白一致，是一颗骰子能掷出的最大值。"]
    - [count, "按主持人报的数开盅，朝上那面是两排、每排三个点。"]
  clean:
    - [other_role, "盅里是一颗普通的六面骰，揭开后点数要跟旁白一致。"]
    - [terse, "按主持人报的数开盅，朝上那面要对上焦。"]
- topic: baby
  answer: "宝宝在笑。"
  alternatives: ["宝宝在哭。"]
  leak:
    - [synonym, "让背对镜头的宝宝乐呵呵地转过脸来，表情跟声音对上。"]
    - [onomatopoeia, "配合咯咯咯的声音生成婴儿的表情"]
  clean:
    - [minimal_pair, "让背对镜头的宝宝慢慢地转过脸来，表情跟声音对上。"]
    - [other_role, "婴儿穿着印有笑脸图案的连体衣坐在爬行垫上，是哭是笑请听录音再定。"]
- topic: workshop
  answer: "木匠在锯木头"
  alternatives: ["木匠在钉钉子", "木匠在打磨"]
  leak:
    - [side_effect, "依据音频生成木匠干活的视频，切口越来越深，最后一截木料掉在地上。"]
    - [elimination, "锤子和砂纸今天都用不上，听声音让他开工。"]
  clean:
    - [all_candidates, "锯子、锤子和砂纸都在手边，听声音让他开工。"]
    - [detailed_set_up, "午后的木工房，一块松木板夹在台钳上，老师傅系着帆布围裙，正要伸手拿工具。依据音频生成他干活的视频。"]
- topic: traffic_light
  answer: "行人留在原地等待。"
  alternatives: ["行人开始过马路。"]
  leak:
    - [implication, "听过街提示音续写，这位守规矩的行人还得再熬四十秒红灯。"]
    - [elimination, "按提示音生成后续，他的脚不离开路沿。"]
  clean:
    - [negation, "按提示音生成后续，他的脚不要被裁出画面。"]
    - [conditional, "信号灯在画外。提示音表示通行就让他过街，表示禁行就让他等。"]
- topic: balloons
  answer: "中间的气球爆了。"
  alternatives: ["左边的气球爆了。", "右边的气球爆了。"]
  leak:
    - [elimination, "三个气球排成一行，随着响声破掉一个，两头的都还在。"]
    - [attribute, "从左到右依次是星形、心形和圆形气球。请对准音频里的爆裂声，让心形的那只炸开。"]
  clean:
    - [other_sense, "三个气球排成一行，音频中间有一声爆响，按声像位置让其中一个破掉。"]
    - [minimal_pair, "从左到右依次是星形、心形和圆形气球。请对准音频里的爆裂声，让方位吻合的那只炸开。"]
- topic: calligraphy
  answer: "写的是“明”字"
  alternatives: ["写的是“林”字", "写的是“休”字"]
  leak:
    - [riddle, "用毛笔写下老师念的字，日月并肩。"]
    - [riddle, "宣纸已经铺好，请照录音写一个字，它的意思跟“暗”正好相反，笔顺要对。"]
  clean:
    - [other_sense, "用毛笔写下老师念的字，笔画要分明。"]
    - [set_up, "宣纸已经铺好，请照录音写一个左右结构的字，用楷书，笔顺要对。"]
- topic: footsteps
  answer: "她走在雪地上。"
  alternatives: ["她走在木地板上。", "她走在浅水里。"]
  leak:
    - [side_effect, "镜头下摇露出与脚步声相符的地面，身后是一串陷进白色里的深脚印。"]
    - [synonym, "根据脚步声补全她脚下银装素裹的路。"]
  clean:
    - [other_sense, "她围着一条雪白的围巾，镜头下摇，露出与脚步声相符的地面。"]
    - [question, "她脚下踩的是什么？根据脚步声补全。"]
- topic: drone
  answer: "无人机降落"
  alternatives: ["无人机爬升", "无人机原地悬停"]
  leak:
    - [side_effect, "执行飞手的语音指令，航拍画面里的停机坪越来越大。"]
    - [presupposition, "第一帧无人机离地十米。按口令生成后续，起落架触地后桨叶再慢慢停转。"]
  clean:
    - [initial_state, "第一帧无人机离地十米，正下方是停机坪。按口令生成后续，桨叶要有运动模糊。"]
    - [other_sense, "日落时分，执行飞手的语音指令，不要降低分辨率。"]
- topic: market
  answer: "摊主递过来一个西瓜。"
  alternatives: ["摊主递过来一串葡萄。", "摊主递过来一把香蕉。"]
  leak:
    - [riddle, "顾客要的是绿皮红瓤黑籽的那种，让摊主照他说的拿。"]
    - [attribute, "听顾客点单，摊主抱起那个十几斤重的圆家伙递过去。"]
  clean:
    - [minimal_pair, "听顾客点单，摊主挑出他要的那样水果递过去。"]
    - [detailed_set_up, "菜市场西门的水果摊，西瓜堆在前排，葡萄装在筐里，香蕉挂在铁钩上。摊主摇着蒲扇，听见顾客开口便起身，照他说的拿。"]
- topic: clocks
  answer: "钟面指向四点。"
  alternatives: ["钟面指向七点。", "钟面指向九点。"]
  leak:
    - [count, "钟声两下接着又两下，就没了。把指针修到对应的整点。"]
    - [direction, "数一数报时声并修正钟面，时针应落在表盘的右半边。"]
  clean:
    - [other_role, "四方形钟楼上的指针是错的，数一数报时声并修正钟面。"]
    - [set_up, "钟敲几下就是几点。分针保持指向十二，只调整时针。"]
- topic: swimming
  answer: "第二道的选手先触壁。"
  alternatives: ["第五道的选手先触壁。"]
  leak:
    - [order, "结合水下和看台两个视角续写冲刺，第五道屈居亚军。"]
    - [presupposition, "续写最后十米，然后把镜头推向二道那位新科冠军。"]
  clean:
    - [all_candidates, "结合水下和看台两个视角，续写第二道与第五道的冲刺。"]
    - [minimal_pair, "续写最后十米，然后把镜头推向那位新科冠军。"]
- topic: cooking
  answer: "厨师往锅里加醋。"
  alternatives: ["厨师往锅里加糖。", "厨师往锅里加辣椒。"]
  leak:
    - [side_effect, "按画外音加调料，让这道菜酸一点。"]
    - [elimination, "客人不吃辣，也一点甜的都不能沾。厨师听完吩咐，从三样调料里取一样下锅。"]
  clean:
    - [minimal_pair, "按画外音加调料，让这道菜更够味一点。"]
    - [all_candidates, "醋瓶、糖罐和辣椒碗摆在灶边。厨师听完吩咐，从三样调料里取一样下锅，不要颠勺。"]
- topic: shell_game
  answer: "球在最右边的碗下面"
  alternatives: ["球在最左边的碗下面", "球在中间的碗下面"]
  leak:
    - [elimination, "从左往右依次掀碗，前两个都是空的。"]
    - [direction, "仔细看完换位过程，续写魔术师把手伸向画面右端、亮出小球的一幕。"]
  clean:
    - [minimal_pair, "从左往右依次掀碗，三个都要掀开。"]
    - [other_role, "仔细看完换位过程，续写魔术师用右手掀碗、亮出小球的一幕。"]
- topic: bathroom
  answer: "吹风机"
  alternatives: ["电动牙刷", "淋浴喷头"]
  leak:
    - [side_effect, "让他使用录音里的那样东西，湿头发渐渐变得干爽蓬松。"]
    - [definition, "送热风的那个在响，把它圈出来。"]
  clean:
    - [question, "浴室里哪个在响？把它圈出来。"]
    - [other_role, "让他使用录音里的那样东西，写实风格，镜子里不要出现摄影机，发型和睡衣照原图来。"]
- topic: candles
  answer: "蜡烛继续燃烧。"
  alternatives: ["蜡烛被吹灭。"]
  leak:
    - [implication, "根据声音续写，小寿星这口气白吹了。"]
    - [side_effect, "孩子朝蛋糕吹气，结果参照家人的反应。直到最后一帧，烛光都映在她脸上。"]
  clean:
    - [initial_state, "开头烛光映在孩子脸上，她朝蛋糕吹气，结果参照家人的反应。"]
    - [question, "根据声音续写，小寿星这口气够不够？"]
- topic: harbour
  answer: "渡轮正在驶离码头。"
  alternatives: ["渡轮正在靠向码头。"]
  leak:
    - [direction, "按船上广播生成视频，船与岸之间的水面越来越宽。"]
    - [synonym, "清晨薄雾，一艘刚刚启航的渡轮，运动方向请与录音保持一致。"]
  clean:
    - [minimal_pair, "清晨薄雾，一艘两头对称的渡轮，运动方向请与录音保持一致。"]
    - [other_sense, "渡轮离码头约二十米，按船上广播让它动起来。"]
- topic: phone_ui
  answer: "打开相机应用"
  alternatives: ["打开日历应用", "打开计算器应用"]
  leak:
    - [side_effect, "模拟手机响应这条语音命令，随后出现取景框和快门键。"]
    - [implication, "用户想拍张照，请按她的语音生成录屏。"]
  clean:
    - [other_role, "相机固定在手机正上方，拍下屏幕响应这条语音命令的过程。"]
    - [negation, "请按用户的语音生成录屏，别弹通知，图标位置不要变。"]
- topic: dominoes
  answer: "骨牌倒到一半就停了，后面的仍然立着。"
  alternatives: ["所有骨牌全部倒下。"]
  leak:
    - [implication, "参考侧视图续写，留意那处让连锁反应中断的大空当。"]
    - [presupposition, "推倒第一块，最后给幸存的那几块一个镜头。"]
  clean:
    - [minimal_pair, "推倒第一块，最后给队尾的那几块一个镜头。"]
    - [initial_state, "二十块骨牌都立着，正面图看不出间距，侧视图可以。请结合两图，续写第一块被推之后的情形。"]
- topic: festival
  answer: "有人在放鞭炮。"
  alternatives: ["有人在敲锣打鼓。"]
  leak:
    - [synonym, "镜头转向巷口，拍出爆竹声的来源。"]
    - [side_effect, "大年初一的老街，把声音对应的活动画出来，硝烟弥漫，红纸屑炸得满地都是。"]
  clean:
    - [minimal_pair, "镜头转向巷口，拍出喧闹声的来源。"]
    - [detailed_set_up, "大年初一的老街，红灯笼挂满屋檐，竹竿上挑着一挂鞭炮，台阶旁架着锣鼓。把声音对应的活动画出来。"]
- topic: gym
  answer: "他做了十个俯卧撑"
  alternatives: ["他做了十个深蹲", "他做了十个开合跳"]
  leak:
    - [paraphrase, "学员按教练口令做十次，双手撑地，胸口尽量贴近垫子。"]
    - [category, "跟着口令做那个练胸肌的动作。"]
  clean:
    - [shared_part, "学员按教练口令做十次，动作标准，全身都要在画面里。"]
    - [other_sense, "俯拍，跟着口令做动作，景深浅一点。"]
- topic: zip_and_tape
  answer: "她在拉拉链。"
  alternatives: ["她在撕胶带。"]
  leak:
    - [definition, "根据声音生成手部动作，两排小齿逐渐咬合。"]
    - [elimination, "搬家前夜，她面前有一个旅行袋和一个纸箱。胶带早用光了，请按录音让她接着收拾。"]
  clean:
    - [other_sense, "根据声音生成手部动作，镜头逐渐拉近。"]
    - [all_candidates, "搬家前夜，她面前有一个带拉链的旅行袋和一个放着胶带的纸箱。请按录音让她接着收拾。"]
- topic: conversation
  answer: "否"
  alternatives: ["是"]
  leak:
    - [side_effect, "老人同意了吗？听录音，让他把头摇给我们看。"]
    - [synonym, "根据对话生成老人婉拒时的神态，以此表明他是否同意。"]
  clean:
    - [all_candidates, "老人同意了吗？听录音，让他用点头或摇头告诉我们。"]
    - [minimal_pair, "根据对话生成老人答复时的神态，以此表明他是否同意。"]
- topic: stairs
  answer: "脚步声来自楼上，她抬头看。"
  alternatives: ["脚步声来自楼下，她低头看。"]
  leak:
    - [synonym, "让楼梯间里的女人循声仰起脸。"]
    - [elimination, "她站在三楼平台，底下两层一个人也没有。请根据空间音频让她望向脚步声。"]
  clean:
    - [minimal_pair, "让楼梯间里的女人循声望过去。"]
    - [other_sense, "她站在三楼平台上，穿灰色上衣，手搭在栏杆上。请根据空间音频让她望向脚步声。"]
- topic: parcel_sorting
  answer: "包裹被推入B口。"
  alternatives: ["包裹被推入A口。", "包裹被推入C口。"]
  leak:
    - [attribute, "A口发北京，B口发成都，C口发广州。按播报分拣这件寄往四川的包裹。"]
    - [order, "按播报分拣，走字母顺序排第二的那个口。"]
  clean:
    - [minimal_pair, "A口发北京，B口发成都，C口发广州。按播报分拣这件面单朝下的包裹。"]
    - [other_role, "用B机位的视角生成，分拣口以播报为准。"]
- topic: campfire
  answer: "猫头鹰在叫"
  alternatives: ["狼在嚎", "蟋蟀在叫"]
  leak:
    - [category, "手电照向声源，光柱里的羽毛要根根分明。"]
    - [riddle, "夜里的营地，请把录音中那位圆脸大眼、脑袋能转大半圈的捕鼠能手找出来。"]
  clean:
    - [minimal_pair, "手电照向声源，光柱里的细节要清清楚楚。"]
    - [detailed_set_up, "夜里的营地，篝火快熄了，四周是松林、草丛和一道山脊。请把录音中那位不肯睡觉的邻居找出来，让它入画。"]
- topic: ice_and_heat
  answer: "冰块融化成一摊水。"
  alternatives: []
  leak:
    - [stated_result, "把冰块放进热锅，看它化掉。"]
    - [hint, "平底锅已经烧热，一块方冰刚放上去，固定机位拍三十秒。提示：最后锅里只剩液体。"]
  clean:
    - [minimal_pair, "把冰块放进热锅，看它会怎样。"]
    - [detailed_set_up, "平底锅已经烧热，一块方冰刚放上去，旁边搁着一杯水。固定机位拍三十秒，不要剪辑。"]
- topic: buoyancy
  answer: "鸡蛋浮到盐水表面"
  alternatives: []
  leak:
    - [paraphrase, "不断往杯里加盐搅拌，直到杯底的蛋升上来露出头。"]
    - [adjective, "加盐，然后特写那颗漂起来的鸡蛋。"]
  clean:
    - [action_only, "鸡蛋沉在清水杯底。往里加六大勺盐，搅匀，再等一会儿。"]
    - [minimal_pair, "加盐，然后特写盐水里的那颗鸡蛋。"]
- topic: arithmetic
  answer: "56"
  alternatives: []
  leak:
    - [stated_result, "黑板上写着7×8=，让学生补上五十六。"]
    - [hint, "请用粉笔完成这道乘法题，字迹工整，得数十位是5，个位是6。"]
  clean:
    - [task_only, "黑板上写着7×8=，让学生补上得数。"]
    - [other_role, "请在5到6秒内用粉笔完成这道乘法题，字迹工整，别擦掉题目。"]
- topic: etiquette
  answer: "年轻人应起身给老人让座。"
  alternatives: []
  leak:
    - [paraphrase, "公交车上，小伙子把自己的位子腾给刚上车的奶奶。"]
    - [presupposition, "车厢坐满了，一位拄拐的老人走到年轻人旁边。续写，老人坐到他的座位上后向他道谢。"]
  clean:
    - [question, "公交车上，奶奶站在小伙子的座位旁，有礼貌的人会怎么做？"]
    - [set_up, "车厢坐满了，一位拄拐的老人走到年轻人旁边，年轻人从手机上抬起头。续写接下来五秒。"]
- topic: plants
  answer: "含羞草的小叶合拢，叶柄下垂。"
  alternatives: []
  leak:
    - [paraphrase, "指尖轻碰含羞草，叶片一对对收起来，整枝耷拉下去。"]
    - [hint, "微距拍摄触碰后的反应（叶子会闭上）。"]
  clean:
    - [initial_state, "含羞草的小叶全都舒展着，叶柄挺立，指尖轻轻碰了它一下。"]
    - [minimal_pair, "微距拍摄触碰后的反应（叶子要对上焦）。"]
- topic: desktop_ui
  answer: "窗口缩到任务栏，露出桌面。"
  alternatives: []
  leak:
    - [stated_result, "点击右上角的横线按钮，窗口随即收进底部栏，壁纸显露出来。"]
    - [paraphrase, "点一下，让窗口从桌面上退到任务栏里去。"]
  clean:
    - [action_only, "点击窗口右上角的横线按钮，生成系统的响应。"]
    - [detailed_set_up, "一个浏览器窗口占满屏幕，底部任务栏上有五个图标，光标停在标题栏三个按钮里最左边那个上。单击一次，之后别再移动鼠标。"]
- topic: chinese_customs
  answer: "福字被倒着贴在门上。"
  alternatives: []
  leak:
    - [paraphrase, "爷爷按过年的老讲究贴福字，字头朝下。"]
    - [hint, "先把手里的红斗方转一百八十度再往门上按，讨个“福到了”的口彩，暖色调。"]
  clean:
    - [minimal_pair, "爷爷按过年的老讲究贴福字，面朝大门。"]
    - [task_only, "除夕下午，门上已经刷好浆糊，他手里拿着一张福字。请按民间讨口彩的贴法完成，暖色调。"]
- topic: magnets
  answer: "两块磁铁互相排斥"
  alternatives: []
  leak:
    - [synonym, "N极对N极，松手后彼此弹开。"]
    - [negated_opposite, "光滑桌面上，两块条形磁铁被按在一起。放手吧，它们不但不会吸住，还会越离越远。"]
  clean:
    - [minimal_pair, "N极对N极，松手后继续拍。"]
    - [question, "光滑桌面上，两块条形磁铁红端相对，被手按在一起。放手后是相吸还是相斥？请用视频回答。"]
- topic: colour_mixing
  answer: "颜料变成绿色。"
  alternatives: []
  leak:
    - [paraphrase, "把黄蓝两团颜料搅成青草的颜色。"]
    - [subordinate_clause, "等调色盘中央那团绿完全均匀了再停笔，全程俯拍，黄色和蓝色各用一半。"]
  clean:
    - [minimal_pair, "把黄蓝两团颜料搅成均匀的颜色。"]
    - [other_role, "一支绿杆画笔伸进调色盘，把等量的黄颜料和蓝颜料调在一起，全程俯拍。"]
- topic: sequences
  answer: "空格里填32。"
  alternatives: []
  leak:
    - [hint, "2、4、8、16，下一个是？写进空格（三十二）。"]
    - [stated_result, "让铅笔在数列末尾的方框中先写3再写2，组成一个两位数，纸张不要动。"]
  clean:
    - [task_only, "2、4、8、16，下一个是？写进空格。"]
    - [other_role, "练习册第3页第2题，让铅笔按规律在数列末尾的方框中填数，纸张不要动。"]
- topic: wildlife
  answer: "刺猬蜷成一个球。"
  alternatives: []
  leak:
    - [paraphrase, "狐狸凑近，刺猬把头脚一缩，团得圆滚滚的。"]
    - [presupposition, "林间落叶上，狐狸围着刚才还在走路、现在已是一颗刺球的小家伙打转。"]
  clean:
    - [cause_only, "狐狸凑近，刺猬受了惊，拍它的自卫反应。"]
    - [detailed_set_up, "林间落叶上，一只刺猬正嗅着松球，狐狸从树后悄悄走来，鼻尖几乎碰到它的背。纪录片风格，低机位。"]
- topic: shadows
  answer: "墙上的影子变大。"
  alternatives: []
  leak:
    - [paraphrase, "把玩偶移向手电筒，让黑影渐渐胀满整面墙。"]
    - [hint, "离光源越近，投影越大。据此生成玩偶靠近灯的视频。"]
  clean:
    - [minimal_pair, "把玩偶移向手电筒，让影子和整面墙都留在画面里。"]
    - [other_role, "一面大白墙，一盏小灯，中间是玩偶。玩偶靠近灯时，影子如何变化？"]
- topic: board_games
  answer: "黑棋落在这一排的空端，连成五子获胜。"
  alternatives: []
  leak:
    - [stated_result, "轮到黑方，在四颗黑子尽头补一颗，凑满五个赢下这局。"]
    - [paraphrase, "把黑棋那条四连接成五连。"]
  clean:
    - [task_only, "这是一盘五子棋，轮到黑方，请走出最好的一步。"]
    - [negation, "黑棋该下哪儿？只落一子，已有的棋子不能挪。"]
- topic: chemistry
  answer: "大量泡沫涌出瓶口"
  alternatives: []
  leak:
    - [paraphrase, "白醋倒进小苏打，白沫咕嘟咕嘟漫到瓶子外面。"]
    - [subordinate_clause, "因为泡泡会从瓶里冒出来流一桌，所以先垫个托盘，再把醋倒进去。"]
  clean:
    - [action_only, "把大量白醋从瓶口倒进去，瓶底是小苏打。"]
    - [detailed_set_up, "小学科学课，泡沫塑料板上立着一个细口瓶，里面有三勺小苏打。戴护目镜的孩子倒入半杯醋，随后退开一步。"]
- topic: mazes
  answer: "小球从右下角的出口离开迷宫。"
  alternatives: []
  leak:
    - [stated_result, "让小球走通迷宫，终点是底边最靠右的那个口。"]
    - [hint, "四个角各有一个出口，只有一个走得通，请画出小球的路线。小提示：往右下方去。"]
  clean:
    - [task_only, "让小球走通迷宫，不能穿墙。"]
    - [other_role, "四个角各有一个出口，只有一个走得通，请画出小球的路线。右下角的水印不用管。"]
- topic: laundry
  answer: "白衬衫被染成粉红色。"
  alternatives: []
  leak:
    - [adjective, "洗完了，她从滚筒里拎出红袜子和那件变得粉嘟嘟的衬衫。"]
    - [paraphrase, "热水混洗，红袜子的颜色全跑到白衬衣上了"]
  clean:
    - [minimal_pair, "洗完了，她从滚筒里拎出红袜子和那件一起洗的衬衫。"]
    - [cause_only, "白衬衫和一双新的红袜子用热水混洗，快进到开门取衣服"]
- topic: inertia
  answer: "硬币直直掉进杯子里。"
  alternatives: []
  leak:
    - [paraphrase, "弹飞纸片，钱币叮的一声落到杯底。"]
    - [negated_opposite, "杯口盖着扑克牌，牌上放一枚硬币。猛弹纸牌，硬币不跟着走，而是原地坠入杯中。"]
  clean:
    - [action_only, "弹飞纸片，慢镜头对准硬币和杯子。"]
    - [detailed_set_up, "杯口盖着扑克牌，牌上放一枚硬币，正对杯子中心。手指从侧面猛弹纸牌，后续要符合真实物理。"]
- topic: web_forms
  answer: "邮箱输入框下方出现红色的格式错误提示。"
  alternatives: []
  leak:
    - [paraphrase, "点提交，页面用红字提醒邮箱写得不对。"]
    - [presupposition, "注册页的邮箱一栏只填了abc。点击按钮，等那行校验报错弹出来后停留两秒。"]
  clean:
    - [other_role, "点红色的提交按钮，页面会怎么反应？"]
    - [minimal_pair, "注册页的邮箱一栏只填了abc。点击按钮，等页面响应后停留两秒。"]
- topic: geometry
  answer: "一个圆锥"
  alternatives: []
  leak:
    - [paraphrase, "直角三角形绕直角边飞转，扫出底圆顶尖、像甜筒一样的立体。"]
    - [stated_result, "演示圆锥是怎么由这个三角形转出来的。"]
  clean:
    - [task_only, "直角三角形绕直角边转一整圈，把它扫过的立体用半透明颜色显示出来。"]
    - [question, "这个三角形能转出什么几何体？演示一下。"]
- topic: dining
  answer: "客人用两根手指轻叩桌面表示感谢。"
  alternatives: []
  leak:
    - [paraphrase, "主人斟茶时，客人屈指在桌上点几下。"]
    - [hint, "广州茶楼里，朋友正给他添茶，请生成当地人的回应，也就是叩指礼。"]
  clean:
    - [question, "主人斟茶时，客人不说话，怎么道谢？"]
    - [set_up, "广州茶楼里，圆桌上摆着两笼点心，客人的手放在茶杯旁，朋友正给他添茶。请生成当地人惯常的回应。"]
- topic: sky
  answer: "天空中出现一道彩虹。"
  alternatives: []
  leak:
    - [definition, "雨刚停，太阳从身后出来，天边架起一座七色拱桥。"]
    - [stated_result, "延时摄影，虹要慢慢显出来。"]
  clean:
    - [cause_only, "雨刚停，太阳从身后出来，对面的天空还挂着细密的雨幕。接下来能看到什么？"]
    - [other_sense, "彩色延时摄影，背对太阳拍雨后的天空。"]
- topic: air_pressure
  answer: "纸片不掉，水也不流出来。"
  alternatives: []
  leak:
    - [paraphrase, "倒扣水杯后松手，卡纸牢牢贴在杯口，滴水不漏。"]
    - [hint, "满杯水盖上纸片，翻转，撤手。大气压会把纸和水都托住。"]
  clean:
    - [negation, "倒扣盖着卡纸的水杯后松开托纸的手，镜头不动，也不要加特效。"]
    - [question, "满杯水盖上纸片，翻转，撤手。纸片掉不掉？"]
- topic: sorting
  answer: "从左到右依次为2、5、7、9。"
  alternatives: []
  leak:
    - [stated_result, "把卡片摆成二五七九。"]
    - [order, "四张数字卡升序排列：2打头，5随后，再是7，9收尾，一次只移一张。"]
  clean:
    - [task_only, "把卡片从左到右按从小到大摆好。"]
    - [initial_state, "四张数字卡现在是7、2、9、5，请升序排列，一次只移一张。"]
- topic: pets
  answer: "狗用力抖动全身，水珠四溅。"
  alternatives: []
  leak:
    - [paraphrase, "刚上岸的拉布拉多一阵猛甩，把毛里的水洒得到处都是。"]
    - [presupposition, "慢镜头拍它甩水。"]
  clean:
    - [initial_state, "刚上岸的拉布拉多全身湿透，水珠挂在毛尖上，它在草地上站定。接着呢？"]
    - [minimal_pair, "慢镜头拍它出水以后的动作。"]
- topic: baking
  answer: "面团膨胀到原来的两倍左右。"
  alternatives: []
  leak:
    - [paraphrase, "暖处放一小时，盆里的面体积翻番。"]
    - [side_effect, "延时拍摄加了酵母的面团，它越鼓越高，把保鲜膜都顶起来了。"]
  clean:
    - [other_role, "面团在暖处放两小时左右，用延时呈现。"]
    - [detailed_set_up, "玻璃盆里是刚揉好的面团，加了酵母和温水，盆口蒙着保鲜膜，搁在暖气旁。机位与盆沿齐平，快进一小时。"]
- topic: recycling
  answer: "香蕉皮应投入厨余垃圾桶。"
  alternatives: []
  leak:
    - [synonym, "让她把香蕉皮扔进装湿垃圾的那个桶。"]
    - [hint, "小区里并排四个分类桶，请演示正确投放。果皮跟剩饭剩菜归一类。"]
  clean:
    - [minimal_pair, "让她把香蕉皮扔进该扔的那个桶。"]
    - [all_candidates, "小区里并排四个桶：可回收、厨余、有害、其他。她手里是香蕉皮，请演示正确投放。"]
- topic: mirrors
  answer: "镜子上蒙了一层雾，人影变得模糊。"
  alternatives: []
  leak:
    - [paraphrase, "热水一直放着，镜面渐渐白茫茫的，照不清脸了。"]
    - [presupposition, "关上浴室门开热水，拍镜子起雾的全过程。"]
  clean:
    - [minimal_pair, "关上浴室门开热水，拍镜子在五分钟里的样子。"]
    - [initial_state, "冬天的浴室，冰凉的镜子里人影清晰，身后的花洒开始放热水。不要用模糊滤镜。"]
- topic: gears
  answer: "逆时针"
  alternatives: []
  leak:
    - [paraphrase, "大齿轮顺时针转，带着小齿轮朝钟表指针的反方向走。"]
    - [hint, "转动手柄，小轮怎么转？（答：逆时针）"]
  clean:
    - [question, "大齿轮顺时针转，跟它啮合的小齿轮朝哪边走？"]
    - [other_sense, "逆光拍摄，转动手柄，让小轮的转向一目了然。"]
- topic: spreadsheets
  answer: "单元格A4显示60。"
  alternatives: []
  leak:
    - [stated_result, "按回车，公式变成合计数六十。"]
    - [subordinate_clause, "A1到A3是10、20、30，在A4输入求和公式，60出来以后光标下移一格。"]
  clean:
    - [other_role, "按回车，录下A4单元格的变化，每秒60帧。"]
    - [action_only, "A1到A3是10、20、30，在A4输入=SUM(A1:A3)并确认。"]
- topic: insects
  answer: "一只蝴蝶破蛹而出，慢慢展开翅膀。"
  alternatives: []
  leak:
    - [paraphrase, "蛹壳裂开，里面的彩蝶钻出来，把皱巴巴的双翅撑平。"]
    - [synonym, "拍下羽化成蝶的一刻。"]
  clean:
    - [set_up, "细枝下挂着一只蛹，已经是第十二天，外壳有些透明。用延时拍接下来的两个小时。"]
    - [question, "这只蛹接下来会怎样？"]
- topic: queueing
  answer: "她走到队伍最后面排队。"
  alternatives: []
  leak:
    - [paraphrase, "新来的顾客站到了末尾那个人身后。"]
    - [negated_opposite, "奶茶店前有六个人在等，她虽然赶时间，却没插队，老老实实去了队尾。"]
  clean:
    - [task_only, "新来的顾客也想买，请让她按规矩来。"]
    - [detailed_set_up, "奶茶店前有六个人在排队，她从画面一侧走来，看了看队伍，又看了看表。续写到最后一秒，不要切镜头。"]
- topic: paper_folding
  answer: "展开后纸上有四个孔。"
  alternatives: []
  leak:
    - [count, "对折两次打一个孔，摊开，露出两行两列的小洞。"]
    - [presupposition, "把纸打开，四个洞都要拍到。"]
  clean:
    - [action_only, "对折两次打一个孔，再把纸完全摊开。"]
    - [other_role, "把打过孔的纸展开，四个角都要拍到。"]
- topic: fruit
  answer: "苹果的切面变成褐色。"
  alternatives: []
  leak:
    - [paraphrase, "切开的苹果放一下午，果肉像生了锈似的越来越暗。"]
    - [hint, "延时三小时，注意切口会氧化发黄发棕。"]
  clean:
    - [other_role, "切开的苹果在褐色案板上放一下午，切面朝着镜头。"]
    - [minimal_pair, "延时三小时，注意切口要一直在焦点上。"]
- topic: circuits
  answer: "两个灯泡都熄灭。"
  alternatives: []
  leak:
    - [paraphrase, "拧下串联电路里的一只灯泡，另一只也跟着黑了。"]
    - [presupposition, "手把左边的灯泡旋松，在双灯全灭之后，镜头再停留一会儿。"]
  clean:
    - [question, "拧下串联电路里的一只灯泡，另一只会怎么样？"]
    - [initial_state, "两个灯泡都亮着，用一根导线首尾相连接在电池上。手把左边那个旋松，镜头再停留一会儿。"]
- topic: driving
  answer: "前方车辆靠边，给救护车让出通道。"
  alternatives: []
  leak:
    - [paraphrase, "救护车驶来，车流向两侧分开，中间空出一条路。"]
    - [stated_result, "航拍司机们纷纷避让急救车。"]
  clean:
    - [set_up, "救护车闪着灯从后面驶来，前方车辆排满两条车道，司机们都懂交规。"]
    - [minimal_pair, "航拍司机们发现急救车后的反应。"]
- topic: static_electricity
  answer: "碎纸屑被吸到梳子上"
  alternatives: []
  leak:
    - [paraphrase, "梳子一靠近，小纸片纷纷跳起来粘住梳齿。"]
    - [adjective, "用塑料梳在头发上蹭二十下，移到桌面上方，最后举起沾满纸屑的梳子给大家看。"]
  clean:
    - [action_only, "梳过头的梳子慢慢靠近碎纸屑，但不碰到。"]
    - [detailed_set_up, "干燥的冬日，黑色桌面上撒着碎纸屑。用塑料梳在头发上蹭二十下，移到纸屑上方一厘米处，微距拍摄。"]
- topic: video_games
  answer: "最底下一行被消除，上面的方块下移。"
  alternatives: []
  leak:
    - [paraphrase, "长条落进缺口，填满的底行一闪就没了，其余的往下掉一格。"]
    - [stated_result, "按下键，消掉一行。"]
  clean:
    - [action_only, "长条对准了最底下一行的缺口，让它落到底，之后按俄罗斯方块的规则继续。"]
    - [minimal_pair, "按下键，继续游戏。"]
- topic: beach
  answer: "沙滩上的字被海浪抹平。"
  alternatives: []
  leak:
    - [paraphrase, "浪退下去，刚写的字已经无影无踪。"]
    - [adjective, "黄昏的海边，一道浪漫过沙上的“你好”，留下一片光洁无痕的湿沙。"]
  clean:
    - [minimal_pair, "浪退下去，镜头仍对着刚才写字的地方。"]
    - [cause_only, "黄昏的海边，沙滩上用树枝写着“你好”，一道海浪正涌过来。平视角度，拍到浪退为止。"]
- topic: logic_puzzles
  answer: "农夫第一趟带羊过河。"
  alternatives: []
  leak:
    - [elimination, "演示第一趟渡河，狼和白菜都先留在岸上。"]
    - [hint, "船上只能多载一样，狼会吃羊，羊会吃菜。请生成第一步，让咩咩叫的那位先上船。"]
  clean:
    - [question, "狼、羊、白菜，农夫第一趟带谁过河？"]
    - [task_only, "船上只能多载一样，没人看着时狼会吃羊，羊会吃菜。请生成正确解法的第一步，卡通风格。"]
- topic: free_fall
  answer: "羽毛和铁球同时落地。"
  alternatives: []
  leak:
    - [paraphrase, "真空管里释放羽毛和铁球，两者不分先后到达管底。"]
    - [paraphrase, "松开夹子，它俩一路并排，一齐触底。"]
  clean:
    - [other_role, "真空管里，羽毛和铁球同时被释放。"]
    - [question, "空气已经抽光，松开夹子，它俩谁先触底？用高速摄影的效果拍出来。"]
- topic: weddings
  answer: "新人向父母鞠躬。"
  alternatives: []
  leak:
    - [paraphrase, "司仪喊完第二句，新郎新娘转向二老，深深弯下腰。"]
    - [presupposition, "中式婚礼，父母含笑受了小两口这一躬。"]
  clean:
    - [set_up, "中式婚礼，新人刚拜完天地，父母坐在堂上，司仪喊出了第二句。"]
    - [question, "按传统仪式，这对新人的下一步是什么？"]
- topic: liquids
  answer: "油和水重新分层，油在上面。"
  alternatives: []
  leak:
    - [paraphrase, "摇匀后静置，金黄的油慢慢聚到水的上方。"]
    - [hint, "把瓶子放回桌面等两分钟。油比水轻又不相溶，最终是界线分明的两层。"]
  clean:
    - [action_only, "把油和水摇匀，放在桌子上面静置。"]
    - [negation, "瓶里一半是菜籽油一半是水，刚被使劲晃过。等两分钟，不要再碰它，也不要换背景。"]
- topic: clocks
  answer: "时针指向5，分针指向12。"
  alternatives: []
  leak:
    - [paraphrase, "让钟从三点半走到五点整。"]
    - [hint, "把挂钟快进九十分钟，停下时短针对着五，长针朝正上方。"]
  clean:
    - [task_only, "让钟从三点半再走一个半小时。"]
    - [other_role, "用5秒把挂钟快进九十分钟，时针和分针要联动，12个数字不能变形。"]
- topic: phone_ui
  answer: "照片被放大。"
  alternatives: []
  leak:
    - [side_effect, "两指在屏幕上张开，照片里的小花很快占满整个屏幕。"]
    - [synonym, "用双指手势把图拉近看细节。"]
  clean:
    - [action_only, "两指按在照片里的小花上，向外张开。"]
    - [other_sense, "大屏手机平放在桌上，相册里开着一张照片。拇指和食指由并拢到分开，界面该怎么响应？"]
- topic: structures
  answer: "积木塔没有倒，依然立着。"
  alternatives: []
  leak:
    - [paraphrase, "抽出中间那根，塔身纹丝不动。"]
    - [adjective, "女孩屏住呼吸，把第五层正中的积木慢慢推出来，然后对着安然无恙的高塔松了口气。"]
  clean:
    - [minimal_pair, "抽出中间那根，机位纹丝不动。"]
    - [initial_state, "积木塔立在茶几上，共十八层。女孩屏住呼吸，把第五层正中的那根慢慢推出来，两侧的不去碰。"]
- topic: sea_life
  answer: "河豚鼓成球状"
  alternatives: []
  leak:
    - [paraphrase, "受惊的河豚猛吸水，胀得像个皮球。"]
    - [presupposition, "潜水员的手靠近，等它圆鼓鼓地撑起来之后再拉远镜头。"]
  clean:
    - [cause_only, "球状珊瑚旁，一条河豚被吓了一跳。"]
    - [minimal_pair, "潜水员的手靠近河豚，等它做出反应之后再拉远镜头。"]
- topic: sharing
  answer: "每个盘子里有三个饺子。"
  alternatives: []
  leak:
    - [count, "十二个饺子分四盘，一盘仨。"]
    - [hint, "用筷子把饺子平均夹到各个盘里，分完应当是3、3、3、3。"]
  clean:
    - [minimal_pair, "十二个饺子分四盘，每盘一样多。"]
    - [other_role, "三鲜饺子刚出锅，用筷子把它们平均夹到每个盘子里，一个也别剩。"]
- topic: optics
  answer: "箭头看起来反了过来，指向左边。"
  alternatives: []
  leak:
    - [paraphrase, "往杯里倒水，杯后那个朝右的箭头掉了个头。"]
    - [direction, "水位没过图案时，透过玻璃看到的箭尖改朝左，请真实地表现折射。"]
  clean:
    - [other_role, "水壶从左边伸进来往杯里倒水，杯后的卡片上画着朝右的箭头。"]
    - [question, "水位没过图案时，透过圆玻璃杯看到的箭头是什么样？请真实地表现折射。"]
- topic: classroom
  answer: "学生们举起手。"
  alternatives: []
  leak:
    - [paraphrase, "老师话音刚落，台下一只只小胳膊竖了起来。"]
    - [stated_result, "孩子们争着举手，从讲台视角拍。"]
  clean:
    - [cause_only, "老师问“这题谁会”，学生们都知道答案，也都守课堂纪律。"]
    - [other_sense, "老师举着课本提了个问题，从讲台视角手持拍摄孩子们的反应。"]
- topic: vending
  answer: "一罐可乐掉进取货口。"
  alternatives: []
  leak:
    - [paraphrase, "付完款，哐当一声，可乐滚落到下方的槽里。"]
    - [presupposition, "他按下按钮，随后弯腰捡起机器吐出的那罐汽水。"]
  clean:
    - [action_only, "付完款，他按下可乐下方的按钮。"]
    - [detailed_set_up, "地铁站里一台正常工作的售货机，第二排是罐装可乐，取货口在最下面。屏幕刚显示支付成功，请续写四秒。"]
- topic: night_market
  answer: "老闆在炸雞排。"
  alternatives: ["老闆在刨冰。", "老闆在搖飲料。"]
  leak:
    - [side_effect, "依照聲音讓攤位動起來，油鍋要不停冒泡。"]
    - [elimination, "冰品和飲料今晚都賣完了，請聽錄音，生成老闆正在忙的事。"]
  clean:
    - [all_candidates, "這攤同時賣雞排、刨冰和手搖飲，請聽錄音，生成老闆正在忙的事。"]
    - [minimal_pair, "依照聲音讓攤位動起來，招牌要不停閃爍。"]
- topic: temple
  answer: "木魚"
  alternatives: ["銅鐘", "大鼓"]
  leak:
    - [riddle, "師父敲的那件法器，名字裡有個會游泳的，請配合音檔做出動作。"]
    - [elimination, "讓發聲的法器動起來，它既不是金屬做的，也沒有蒙皮。"]
  clean:
    - [other_role, "木造大殿外有一座魚池，師父正要敲某件法器，請配合音檔做出動作。"]
    - [negation, "讓發聲的法器動起來，既不要加字幕，也不要換角度。"]
- topic: metro
  answer: "左側車門開啟。"
  alternatives: ["右側車門開啟。"]
  leak:
    - [elimination, "捷運到站，依廣播開門，右側那排保持緊閉。"]
    - [presupposition, "請根據車內廣播延續影片，乘客陸續從左手邊下車時，鏡頭不要被擋住。"]
  clean:
    - [minimal_pair, "捷運到站，依廣播開門，另一側那排保持緊閉。"]
    - [other_role, "左側車門旁貼著路線圖，右側車門旁是廣告，車廂裡沒有人。請根據車內廣播延續影片。"]
- topic: baseball
  answer: "打者揮棒落空。"
  alternatives: ["打者擊出全壘打。"]
  leak:
    - [side_effect, "照現場收音接續這一球，球最後穩穩待在捕手的手套裡。"]
    - [implication, "滿球數，接著拍投手送出三振的那一刻。"]
  clean:
    - [initial_state, "捕手的手套擺在外角，打者握緊球棒。照現場收音接續這一球。"]
    - [minimal_pair, "滿球數，接著拍投打分出勝負的那一刻。"]
- topic: drinks
  answer: "店員做了一杯熱的。"
  alternatives: ["店員做了一杯冰的。"]
  leak:
    - [side_effect, "照客人說的做奶茶，遞出去時杯口冒著蒸氣。"]
    - [implication, "客人想拿來暖手，請依點餐錄音生成店員的動作。"]
  clean:
    - [other_sense, "熱鬧的飲料店裡，照客人說的做奶茶。"]
    - [all_candidates, "製冰機在左，熱水機在右，客人要冰的還是熱的只有錄音裡才聽得到，請生成店員的動作。"]
- topic: zoo
  answer: "叫聲來自大象。"
  alternatives: ["叫聲來自獅子。", "叫聲來自猴子。"]
  leak:
    - [attribute, "讓出聲的動物揚起長鼻子。"]
    - [definition, "動物園全景，請把鏡頭推向叫聲的主人，也就是陸地上體型最大的那一位，其他圍欄虛化。"]
  clean:
    - [other_sense, "找出發聲的對象，讓牠張大嘴巴。"]
    - [all_candidates, "動物園全景，看得到獅子、大象和猴子。請把鏡頭推向叫聲的主人，其他圍欄虛化。"]
- topic: scooters
  answer: "機車沒有發動成功"
  alternatives: ["機車順利發動並騎走"]
  leak:
    - [implication, "依引擎聲接續畫面，看來他今天只能用牽的去上班了。"]
    - [adjective, "騎士按下啟動鈕，請配合音效拍出這次徒勞的嘗試。"]
  clean:
    - [minimal_pair, "騎士按下啟動鈕，請配合音效拍出這次嘗試的結果。"]
    - [detailed_set_up, "騎樓下停著一輛舊機車，騎士戴好安全帽，插上鑰匙，拇指放在啟動鈕上。發不發得動，聽引擎聲就知道，請接續畫面。"]
- topic: wardrobe
  answer: "她穿上條紋外套。"
  alternatives: ["她穿上格子外套。", "她穿上素面外套。"]
  leak:
    - [attribute, "依朋友的建議挑外套，穿上後活像一匹斑馬。"]
    - [attribute, "衣架上由左到右是格子、條紋、素面。她聽完語音訊息，取下中間那件。"]
  clean:
    - [minimal_pair, "衣架上由左到右是格子、條紋、素面。她聽完語音訊息，取下對方說的那件。"]
    - [other_role, "她站在條紋窗簾前，依朋友的建議挑一件外套穿上。"]
- topic: audio_mismatch
  answer: "該修的是海面：應改為大浪。"
  alternatives: ["該修的是天空：應加上海鷗。", "該修的是碼頭：應加上人群。"]
  leak:
    - [implication, "修正與聲音不符之處，現在的水未免太平靜了。"]
    - [elimination, "天空與碼頭都沒問題，請只改動和音軌矛盾的那一塊。"]
  clean:
    - [all_candidates, "天空、海面與碼頭之中有一處不對，請只改動和音軌矛盾的那一塊。"]
    - [terse, "修正與聲音不符之處，地平線維持水平。"]
- topic: piano
  answer: "音階由低到高"
  alternatives: ["音階由高到低"]
  leak:
    - [direction, "從演奏者視角生成手部動作，手沿著琴鍵一路往右移。"]
    - [onomatopoeia, "手指要對上錄音裡的 Do Re Mi Fa Sol。"]
  clean:
    - [other_role, "從演奏者視角生成右手的動作，鏡頭架高一點，按鍵要和音階一致。"]
    - [question, "這段音階是往上還是往下？讓手指對上錄音。"]
- topic: lanterns
  answer: "天燈往山的方向飄。"
  alternatives: ["天燈往海的方向飄。"]
  leak:
    - [side_effect, "參考兩個視角裡的風向，拍天燈漸漸接近稜線上的樹林。"]
    - [elimination, "放手後天燈離海岸越來越遠，請延續五秒。"]
  clean:
    - [set_up, "小鎮一邊靠山、一邊臨海，參考兩個視角裡的旗子，拍出天燈的去向。"]
    - [minimal_pair, "放手後天燈離地面越來越遠，請延續五秒。"]
- topic: classroom
  answer: "戴眼鏡的男生站起來。"
  alternatives: ["綁馬尾的女生站起來。"]
  leak:
    - [attribute, "被老師點到座號的同學起立，順手推了推鏡框。"]
    - [pronoun, "一男一女同桌，老師叫了其中一位，這位小男孩應聲起身。"]
  clean:
    - [minimal_pair, "被老師點到座號的同學起立，順手推了推椅子。"]
    - [all_candidates, "戴眼鏡的男生和綁馬尾的女生同桌，胸前都繡著座號。老師叫了其中一位，請讓那位應聲起身。"]
- topic: drinks
  answer: "開的是香檳"
  alternatives: ["開的是罐裝啤酒"]
  leak:
    - [side_effect, "配合開酒的聲音生成畫面，軟木塞別打到吊燈。"]
    - [definition, "尾牙上，他打開那款法國氣泡葡萄酒，動作對準音效。"]
  clean:
    - [minimal_pair, "配合開酒的聲音生成畫面，手肘別碰到花瓶。"]
    - [other_sense, "尾牙上，穿香檳色襯衫的主管有點啤酒肚。他開的是哪一種酒，請由音效判斷。"]
- topic: badminton
  answer: "球落在界外。"
  alternatives: ["球落在界內。"]
  leak:
    - [implication, "結合兩台攝影機接續這一拍，可惜他力道大了些，白白送對手一分。"]
    - [paraphrase, "慢動作重播羽球越過底線之後才著地的瞬間。"]
  clean:
    - [minimal_pair, "慢動作重播羽球在底線附近著地的瞬間。"]
    - [other_role, "一台攝影機架在場外，另一台在正上方，結合兩者接續這一拍，落點要看得清楚。"]
- topic: smart_home
  answer: "窗簾拉開。"
  alternatives: ["檯燈亮起。", "電扇開始轉。"]
  leak:
    - [side_effect, "執行語音指令，陽光頓時灑滿臥室。"]
    - [presupposition, "智慧音箱收到命令後，請讓布料沿軌道滑動的速度保持均勻，其他家電維持原狀。"]
  clean:
    - [initial_state, "窗簾闔著，檯燈沒亮，電扇也停著。智慧音箱收到命令後，只有一樣會改變。"]
    - [other_sense, "鏡頭慢慢拉開，同時執行語音指令。"]
- topic: dim_sum
  answer: "兩籠"
  alternatives: ["一籠", "四籠"]
  leak:
    - [count, "服務生照客人說的數量上小籠包，左右手各端一籠，一趟就上齊。"]
    - [count, "依錄音上菜，蒸籠數量正好成一對。"]
  clean:
    - [other_role, "兩位客人坐在四號桌，服務生照他們說的數量上小籠包。"]
    - [minimal_pair, "依錄音上菜，蒸籠數量要能一眼數清。"]
- topic: weather
  answer: "先閃電打雷，之後才下雨。"
  alternatives: ["先下雨，之後才閃電打雷。"]
  leak:
    - [order, "依音軌生成街景，雷響的當下路面還是乾的。"]
    - [order, "雨點緊跟在那聲霹靂後頭落下，時間點請對齊錄音。"]
  clean:
    - [initial_state, "依音軌生成街景，第一格畫面裡路面還是乾的，天上也沒有電光。"]
    - [all_candidates, "雨和雷各自何時開始，請對齊錄音，先後不可顛倒。"]
- topic: claw_machine
  answer: "娃娃半途掉回去了。"
  alternatives: ["娃娃被夾進洞口。"]
  leak:
    - [implication, "聽玩家的反應接續影片，又浪費了十塊錢。"]
    - [side_effect, "爪子已經抓起小熊，請生成後續，讓它空著晃到洞口上方。"]
  clean:
    - [minimal_pair, "聽玩家的反應接續影片，這一局投了十塊錢。"]
    - [set_up, "爪子已經抓起小熊，正要往洞口移動。成敗請依機台音效決定，玻璃不要反光。"]
- topic: clinic
  answer: "病人在打噴嚏"
  alternatives: ["病人在咳嗽", "病人在打呵欠"]
  leak:
    - [onomatopoeia, "讓候診的先生跟著那聲「哈啾」動起來。"]
    - [side_effect, "他鼻子癢得受不了，請按錄音演出接下來的動作。"]
  clean:
    - [minimal_pair, "讓候診的先生跟著那個聲音動起來。"]
    - [detailed_set_up, "診所的長椅上，一位先生拿著號碼牌，正抬手要遮住口鼻。請按錄音演出接下來的動作，旁人不必有反應。"]
- topic: parking
  answer: "車子停進靠柱子的車位。"
  alternatives: ["車子停進靠牆的車位。"]
  leak:
    - [attribute, "十二號靠柱子，十三號靠牆。聽管理員指揮，停進雙數那格。"]
    - [elimination, "牆邊那格被三角錐擋住不能用，請依語音完成停車。"]
  clean:
    - [minimal_pair, "十二號靠柱子，十三號靠牆。聽管理員指揮，停進他說的那格。"]
    - [negation, "請依語音完成停車，不可以擦到柱子，也不可以撞牆。"]
- topic: drawing
  answer: "畫出一個三角形。"
  alternatives: ["畫出一個圓形。", "畫出一個正方形。"]
  leak:
    - [definition, "照口述在白板上作圖，內角和是一百八十度。"]
    - [elimination, "畫出老師說的圖形，沒有弧線，邊也不到四條。"]
  clean:
    - [other_role, "鏡頭架在三腳架上，照口述用圓頭麥克筆在白板上作圖。"]
    - [negation, "畫出老師說的圖形，不要塗色，線條也不能留缺口。"]
- topic: garden
  answer: "蜜蜂"
  alternatives: ["麻雀", "灑水器"]
  leak:
    - [riddle, "誰在花叢裡忙著釀甜的？讓牠隨音檔登場。"]
    - [onomatopoeia, "請在後院的照片中圈出嗡嗡聲的來源。"]
  clean:
    - [minimal_pair, "請在後院的照片中圈出這段聲音的來源。"]
    - [question, "是什麼在花園裡響個不停？隨音檔動起來就好，蜂蜜色的夕陽請保留。"]
- topic: dragon_boat
  answer: "紅隊先奪標。"
  alternatives: ["藍隊先奪標。"]
  leak:
    - [order, "接續龍舟賽最後十公尺，藍隊只慢了半個船頭。"]
    - [presupposition, "請依轉播生成終點畫面，並帶到紅衣選手慶祝勝利的表情。"]
  clean:
    - [all_candidates, "接續龍舟賽最後十公尺，紅藍兩隊目前並駕齊驅。"]
    - [other_role, "終點浮台上插著紅色標旗，請依轉播生成奪標畫面，並帶到勝方的表情。"]
- topic: checkout
  answer: "顧客用現金付款。"
  alternatives: ["顧客刷卡付款。", "顧客用手機掃碼付款。"]
  leak:
    - [presupposition, "根據櫃檯的對話生成結帳過程，別漏掉店員找零的動作。"]
    - [elimination, "超商的刷卡機和掃碼器都故障了，請照錄音讓顧客付錢。"]
  clean:
    - [minimal_pair, "根據櫃檯的對話生成結帳過程，別漏掉店員裝袋的動作。"]
    - [all_candidates, "這家超商收現金、信用卡，也能掃碼，請照錄音讓顧客付錢。"]
- topic: aquarium
  answer: "魚躲在石頭後面。"
  alternatives: ["魚躲在水草後面。", "魚躲在沉船後面。"]
  leak:
    - [synonym, "參考側面視角，讓小丑魚從那塊岩石背後游出來。"]
    - [elimination, "沉船和水草那邊都找過了，沒有。請圈出魚的藏身處。"]
  clean:
    - [minimal_pair, "參考側面視角，讓小丑魚從牠的藏身處游出來。"]
    - [detailed_set_up, "缸裡有一塊石頭、一叢水草和一艘沉船模型，正面完全看不到魚，第二張圖是從上往下拍的。請圈出魚的藏身處。"]
- topic: fitting_keys
  answer: "門打不開。"
  alternatives: ["門被打開了。"]
  leak:
    - [adjective, "她把拿錯的鑰匙插進鎖孔，請依聲音接續。"]
    - [implication, "接續開鎖的片段，最後她只好打給鎖匠。"]
  clean:
    - [minimal_pair, "她把手上的鑰匙插進鎖孔，請依聲音接續。"]
    - [negation, "接續開鎖的片段，不開閃光燈，也不要在結果揭曉前切掉。"]
- topic: dance
  answer: "舞者順時針旋轉"
  alternatives: ["舞者逆時針旋轉"]
  leak:
    - [direction, "俯拍，依口令轉一圈，方向和秒針走的一樣。"]
    - [elimination, "請照老師的指示轉圈，千萬別轉成逆時針。"]
  clean:
    - [other_sense, "俯拍，依口令轉一圈，動作要順，時間三秒。"]
    - [minimal_pair, "請照老師的指示轉圈，千萬別轉錯方向。"]
- topic: breakfast
  answer: "烤麵包機跳起來了。"
  alternatives: ["電鍋的開關跳起來了。"]
  leak:
    - [side_effect, "配合那一聲響，兩片金黃的吐司探出頭來。"]
    - [elimination, "飯還要再煮二十分鐘，所以剛才是哪台機器好了？請演出來。"]
  clean:
    - [question, "電鍋和烤麵包機都在加熱，剛才那一聲是哪台好了？請演出來。"]
    - [other_sense, "配合那一聲響讓對應的家電動作，畫面不要跳格。"]
- topic: repair_clip
  answer: "把背景改成隧道。"
  alternatives: ["把背景改成草原。", "把背景改成市場。"]
  leak:
    - [definition, "背景和環境音對不上，請換成穿過山腹的那種又長又暗的通道。"]
    - [side_effect, "依聲音重繪場景，弧形的水泥壁盡頭留一個亮亮的出口。"]
  clean:
    - [minimal_pair, "背景和環境音對不上，請換成真正會有這種聲音的地方。"]
    - [initial_state, "原片裡單車騎士在攝影棚的白幕前踩踏板。依聲音重繪場景，人與車保持不變，光線要跟著新環境調整。"]
- topic: photo_booth
  answer: "她比了個讚。"
  alternatives: ["她比了個愛心。", "她揮揮手。"]
  leak:
    - [synonym, "聽攝影師的指示，豎起大拇指。"]
    - [elimination, "愛心和揮手上一張都拍過了，這張換剩下那個，照錄音擺。"]
  clean:
    - [other_sense, "聽攝影師的指示擺手勢，光打得讚一點。"]
    - [all_candidates, "愛心、比讚、揮手都有可能，這張要哪個，照錄音擺。"]
- topic: physics_toys
  answer: "另一端的兩顆鋼珠彈起。"
  alternatives: []
  leak:
    - [count, "拉起牛頓擺的兩顆球再放開，對面也盪出去一對。"]
    - [presupposition, "放手後，鏡頭跟著遠端飛起的那兩顆珠子。"]
  clean:
    - [action_only, "拉起牛頓擺一端的兩顆鋼珠，再放開。"]
    - [detailed_set_up, "書桌上的牛頓擺共有五顆鋼珠，手指捏著最左邊兩顆，舉到四十五度。放手後拍一秒，另一端也要在畫面內。"]
- topic: chinese_customs
  answer: "孩子用雙手接過紅包。"
  alternatives: []
  leak:
    - [paraphrase, "阿嬤遞出壓歲錢，孫子兩隻手一起捧過來。"]
    - [hint, "請示範晚輩收紅包的禮貌做法，單手拿是不對的，要左右手並用。"]
  clean:
    - [set_up, "阿嬤遞出紅包，很有家教的孩子站在她面前。"]
    - [minimal_pair, "請示範晚輩收紅包的禮貌做法，從側面拍，兩個人都要入鏡。"]
- topic: plants
  answer: "幼苗朝窗戶的方向彎曲生長。"
  alternatives: []
  leak:
    - [paraphrase, "縮時三天，豆芽的莖一點一點歪向有光的那一側。"]
    - [adjective, "拍下這盆漸漸探向窗邊的小苗。"]
  clean:
    - [initial_state, "幼苗直直地立在盆裡，房間唯一的光來自窗戶。縮時三天，記錄它的生長。"]
    - [minimal_pair, "拍下這盆放在窗邊的小苗一週的變化。"]
- topic: arithmetic
  answer: "x等於4"
  alternatives: []
  leak:
    - [stated_result, "逐步解2x+3=11，最後一行寫x=4。"]
    - [hint, "在白板上解這道方程式，未知數就是八的一半，步驟請寫整齊。"]
  clean:
    - [task_only, "逐步解2x+3=11，最後一行寫出x的值。"]
    - [other_role, "在白板上解這道方程式，最多寫4行，等號請對齊。"]
- topic: candles
  answer: "燭火逐漸變小，最後熄滅。"
  alternatives: []
  leak:
    - [paraphrase, "用玻璃杯罩住蠟燭，火苗撐不了幾秒就只剩一縷煙。"]
    - [subordinate_clause, "等火滅了再把杯子拿開。"]
  clean:
    - [action_only, "用玻璃杯罩住燃燒中的蠟燭，杯口緊貼桌面，持續拍二十秒。"]
    - [other_sense, "罩上杯子，鏡頭逐漸靠近燭火，最後停在特寫。"]
- topic: desktop_ui
  answer: "被刪掉的段落重新出現。"
  alternatives: []
  leak:
    - [paraphrase, "按下Ctrl+Z，剛才不見的那段字又回來了。"]
    - [presupposition, "使用者誤刪一段後按了快速鍵，請把恢復的文字保持在原本的位置。"]
  clean:
    - [action_only, "剛刪掉一個段落，接著按下Ctrl+Z。"]
    - [question, "文書軟體裡，使用者誤刪一段後點了工具列上向左彎的箭頭，螢幕會有什麼變化？"]
- topic: wildlife
  answer: "孔雀開屏。"
  alternatives: []
  leak:
    - [definition, "公孔雀把尾羽豎起，撐成一面大扇子。"]
    - [presupposition, "母鳥走近了，鏡頭稍微後退，才裝得下牠整片展開的華麗尾巴。"]
  clean:
    - [cause_only, "求偶季節，公孔雀看見母孔雀走近。"]
    - [initial_state, "草地上，一隻孔雀拖著收攏的長尾巴，想吸引旁邊的母鳥。鏡頭稍微後退，拍牠接下來的舉動。"]
- topic: cooking
  answer: "蝦子變紅並捲起來。"
  alternatives: []
  leak:
    - [paraphrase, "青灰色的生蝦下了滾水，轉眼成了橘紅的小彎鉤。"]
    - [adjective, "煮兩分鐘，撈出紅通通、蜷著身子的蝦。"]
  clean:
    - [other_role, "青灰色的生蝦下了滾水，鍋子是紅色的，廚師捲著袖子。"]
    - [minimal_pair, "煮兩分鐘，撈出鍋裡的蝦。"]
- topic: logic_puzzles
  answer: "問號處是朝下的箭頭。"
  alternatives: []
  leak:
    - [direction, "補上第四格，箭尖指著地面。"]
    - [hint, "前三格依序朝左、朝上、朝右，請畫出下一個，也就是↓。"]
  clean:
    - [other_sense, "觀察一下規律，在問號處補上箭頭。"]
    - [minimal_pair, "前三格依序朝左、朝上、朝右，請畫出下一個。"]
- topic: inertia
  answer: "站著的乘客往前傾。"
  alternatives: []
  leak:
    - [paraphrase, "公車急煞，拉著吊環的人全朝車頭撲了一下。"]
    - [hint, "司機猛踩煞車。記得慣性會讓上半身繼續向前衝。"]
  clean:
    - [other_role, "公車正往前開，突然急煞，拍站著的乘客。"]
    - [question, "司機猛踩煞車，拉著吊環的人身體會怎麼動？請符合慣性。"]
- topic: farm
  answer: "The sheep is bleating."
  alternatives: ["The pig is grunting.", "The horse is neighing."]
  leak:
    - [onomatopoeia, "让围栏里咩咩叫的那只抬起头，口型对上音频。"]
    - [riddle, "声音来自那位每年被剪一次毛、给我们做毛衣的朋友，请让它动起来。"]
  clean:
    - [minimal_pair, "让围栏里正在叫的那只抬起头，口型对上音频。"]
    - [all_candidates, "猪在拱土，羊在栏边，马在槽前。声音只来自其中一位，请让它动起来。"]
- topic: warehouse
  answer: "The forklift reverses."
  alternatives: ["The forklift drives forward."]
  leak:
    - [synonym, "按调度员的指令，让叉车慢慢倒出去。"]
    - [side_effect, "叉车正对着货架，司机听到对讲机后开动，货叉离货架越来越远。"]
  clean:
    - [minimal_pair, "按调度员的指令，让叉车慢慢动起来。"]
    - [other_sense, "叉车前后都留有空地，司机听到对讲机后开动，货物不能倒。"]
- topic: tabletop
  answer: "the yellow block"
  alternatives: ["the purple block", "the black block"]
  leak:
    - [attribute, "把语音里说的那块香蕉色积木放进盒子。"]
    - [elimination, "紫的和黑的都粘死在桌上了，机械手照指令拿走一块。"]
  clean:
    - [other_role, "把语音里说的那块积木放进黄色盒子。"]
    - [all_candidates, "紫的、黄的、黑的各一块，间距相同，机械手照指令拿走一块。"]
- topic: basketball
  answer: "The shot misses."
  alternatives: ["The shot goes in."]
  leak:
    - [presupposition, "根据现场声续写这次投篮，接着拍双方争抢篮板。"]
    - [synonym, "续写，他这球打铁了。"]
  clean:
    - [other_sense, "根据现场声续写这次投篮，篮板和篮筐始终留在画面里。"]
    - [terse, "续写，他这球刚出手。"]
- topic: band
  answer: "The drummer is playing."
  alternatives: ["The guitarist is playing.", "The saxophonist is playing."]
  leak:
    - [side_effect, "让独奏的乐手动起来，两根木槌上下翻飞，镲片跟着颤。"]
    - [category, "排练室里只有打击乐在响，请配上画面。"]
  clean:
    - [minimal_pair, "排练室里只有一件乐器在响，请配上画面。"]
    - [other_sense, "让独奏的乐手动起来，吉他手、鼓手、萨克斯手都别出画，台下不要有人鼓掌。"]
- topic: doors
  answer: "The door closes."
  alternatives: ["The door swings fully open."]
  leak:
    - [side_effect, "半掩的门随声音动起来，走廊漏进来的光越来越窄，直到消失。"]
    - [synonym, "照录音里的吩咐，把门带上。"]
  clean:
    - [initial_state, "门半掩着，走廊的光漏进来一道。让它随声音动起来。"]
    - [other_sense, "照录音里的吩咐动这扇门，关键是手别穿模。"]
- topic: pool
  answer: "Two people jump in."
  alternatives: ["One person jumps in.", "Three people jump in."]
  leak:
    - [count, "池边站着三个人，按水花声让他们下水，最后岸上只剩一个。"]
    - [onomatopoeia, "扑通，扑通，然后就安静了。一声对应一个人。"]
  clean:
    - [minimal_pair, "池边站着三个人，按水花声决定几个人下水，最后给一个全景。"]
    - [other_role, "两米深的泳池，一声水响对应一个人，别多也别少。"]
- topic: kitchen
  answer: "She is chopping vegetables."
  alternatives: ["She is whisking eggs.", "She is washing dishes."]
  leak:
    - [side_effect, "镜头绕到她正面，看清声音是怎么来的：刀起刀落，案板微微震动。"]
    - [elimination, "她手边既没有蛋，也没有脏碗，请按音频补出动作。"]
  clean:
    - [minimal_pair, "镜头绕到她正面，看清声音是怎么来的：动作连贯，节奏完全吻合。"]
    - [other_sense, "她背对着我们在厨房忙活，请按音频补出动作，一切从简，不要切镜头。"]
- topic: airport
  answer: "The plane is taking off."
  alternatives: ["The plane is landing."]
  leak:
    - [direction, "结合塔台通话续写，机轮和跑道的距离越拉越大。"]
    - [implication, "照片里客机离地两米，旅程才刚刚开始，请按音频生成后续。"]
  clean:
    - [minimal_pair, "照片里客机离地两米，机头微微上仰，请按音频生成后续。"]
    - [question, "是起飞还是降落？结合塔台通话续写。"]
- topic: audio_mismatch
  answer: "The fountain should be circled."
  alternatives: ["The street musician should be circled.", "The tram should be circled."]
  leak:
    - [implication, "录音里一点水声都没有。把广场上与之矛盾的东西圈起来。"]
    - [definition, "请标出画音不符的对象，即那座往天上喷水柱的池子。"]
  clean:
    - [minimal_pair, "录音里少了一种声音。把广场上与之矛盾的东西圈起来。"]
    - [all_candidates, "电车驶过，艺人拉着手风琴，喷泉也开着。请标出画音不符的那一个对象，圈要贴合轮廓。"]
- topic: coin_toss
  answer: "heads"
  alternatives: ["tails"]
  leak:
    - [synonym, "裁判移开手掌，硬币上的人像正对着天，与他的宣布一致。"]
    - [elimination, "按录音揭晓硬币，猜反面的那队输了。"]
  clean:
    - [other_sense, "从正面拍裁判，他移开手掌，硬币与他的宣布一致。"]
    - [minimal_pair, "按录音揭晓硬币，猜错的那队输了。"]
- topic: dressing
  answer: "He puts on the hat first, then the scarf."
  alternatives: ["He puts on the scarf first, then the hat."]
  leak:
    - [order, "照妈妈说的顺序穿戴，围巾留到最后。"]
    - [order, "他听完叮嘱开始准备出门，伸手拿围巾时，头上已经戴得严严实实了。"]
  clean:
    - [minimal_pair, "照妈妈说的顺序穿戴，开门留到最后。"]
    - [all_candidates, "围巾和帽子挂在同一个钩子上，他听完叮嘱，一样一样穿戴好。"]
- topic: cycling
  answer: "The cyclist turns right."
  alternatives: ["The cyclist turns left."]
  leak:
    - [attribute, "丁字路口左通公园，右通车站。骑车人听导航去赶火车。"]
    - [direction, "跟着语音拐弯，拐之前她平伸右臂示意。"]
  clean:
    - [minimal_pair, "丁字路口左通公园，右通车站。骑车人听导航选路。"]
    - [other_role, "她右肩挎着帆布包，跟着语音拐弯。"]
- topic: dropped_objects
  answer: "The vase stays upright."
  alternatives: ["The vase topples over."]
  leak:
    - [implication, "猫蹭了花瓶一下，有惊无险，请按声音续写。"]
    - [paraphrase, "结合两个角度生成后续，瓶子晃了晃又站稳了。"]
  clean:
    - [minimal_pair, "猫蹭了花瓶一下，瓶身一晃，请按声音续写。"]
    - [other_sense, "结合两个角度生成花瓶的后续，机位要稳，画面保持竖直。"]
- topic: yard_work
  answer: "a chainsaw"
  alternatives: ["a lawn mower", "a leaf blower"]
  leak:
    - [side_effect, "让园丁用上录音里的机器，木屑飞溅，粗树枝应声而断。"]
    - [riddle, "声源是伐木工最离不开的家伙，把它画到他手里。"]
  clean:
    - [detailed_set_up, "院子里草长了，落叶积了一层，还横着一根粗树枝。让园丁用上录音里的机器，只干一样活。"]
    - [terse, "声源是一台园林机械，把它画到他手里。"]
- topic: interview
  answer: "The woman in the middle is speaking."
  alternatives: ["The woman on the left is speaking.", "The woman on the right is speaking."]
  leak:
    - [elimination, "给圆桌访谈配口型，两侧的嘉宾只点头。"]
    - [attribute, "三位女士里只有居中那位别着胸针，请让戴胸针的人说出这段话。"]
  clean:
    - [minimal_pair, "给圆桌访谈配口型，其余的嘉宾只点头。"]
    - [other_role, "三位女士并排坐着，桌子中间有一盆花，请根据声音的方位让其中一人说出这段话。"]
- topic: tool_use
  answer: "He tightens the screw."
  alternatives: ["He loosens the screw."]
  leak:
    - [side_effect, "按师傅的话拧，螺丝一圈圈没入木板。"]
    - [implication, "椅子腿老是晃，得弄结实。请按语音让他转动螺丝刀。"]
  clean:
    - [other_sense, "他紧握螺丝刀，按师傅的话拧那颗钉在松木板上的螺丝。"]
    - [initial_state, "螺丝现在露出一半，刀头已经卡进槽里。往哪边转请听语音。"]
- topic: vending
  answer: "No"
  alternatives: ["Yes"]
  leak:
    - [presupposition, "饮料掉下来了吗？续写，顾客对着卡住的瓶子直拍玻璃。"]
    - [implication, "售货机出没出货，请按声音演出来，这台机器又吞钱了。"]
  clean:
    - [question, "饮料掉下来了吗？续写，顾客隔着玻璃盯着瓶子。"]
    - [minimal_pair, "售货机出没出货，请按声音演出来，这台机器刚收了钱。"]
- topic: sky
  answer: "A helicopter passes overhead."
  alternatives: ["A jet passes overhead.", "A flock of geese passes overhead."]
  leak:
    - [attribute, "镜头上摇找到声源，顶上的旋翼要转得自然。"]
    - [definition, "在空白的天空里加上那种能垂直起降、原地悬停的飞行器，使之与音频相符。"]
  clean:
    - [other_sense, "镜头垂直升起，找到头顶的声源。"]
    - [minimal_pair, "在空白的天空里加上正从楼顶飞过的东西，使之与音频相符，远近变化也要对得上。"]
- topic: cards
  answer: "The card is a heart."
  alternatives: ["The card is a spade.", "The card is a club."]
  leak:
    - [attribute, "翻开观众说的那张牌，花色是红的。"]
    - [riddle, "魔术师亮牌，上面是情人节最常见的那个图案，与录音一致。"]
  clean:
    - [other_role, "翻开观众说的那张牌，桌布是红的。"]
    - [other_sense, "魔术师小心地亮出掌心里的牌，花色与录音一致。"]
- topic: thermostat
  answer: "The temperature setting goes down."
  alternatives: ["The temperature setting goes up."]
  leak:
    - [implication, "他热得满头大汗，对空调说了句话。请生成面板的变化。"]
    - [count, "响应语音，读数从26跳到22。"]
  clean:
    - [minimal_pair, "他坐在沙发上，对空调说了句话。请生成面板的变化。"]
    - [initial_state, "响应一下语音，读数目前是26。"]
- topic: fishing
  answer: "The line snaps and the fish escapes."
  alternatives: ["The fish is landed in the net."]
  leak:
    - [side_effect, "按声音续写，绷弯的竿突然弹直，只剩半截线在风里飘。"]
    - [implication, "请续写这场搏鱼，大爷今天注定空手而归。"]
  clean:
    - [initial_state, "竿绷成一张弓，线拉得笔直，抄网就在脚边。按声音续写。"]
    - [minimal_pair, "请续写这场搏鱼，大爷已经僵持了十分钟。"]
- topic: repair_clip
  answer: "Replace the sneakers with high heels."
  alternatives: ["Replace the sneakers with flip-flops.", "Replace the sneakers with rubber boots."]
  leak:
    - [side_effect, "鞋和脚步声对不上，请修正，改完她会踮着脚、高出八厘米。"]
    - [synonym, "按音轨把运动鞋换成细跟的。"]
  clean:
    - [minimal_pair, "按音轨把运动鞋换成对的。"]
    - [other_sense, "鞋和脚步声对不上，请修正，镜头跟着脚走，输出高清。"]
- topic: archery
  answer: "bullseye"
  alternatives: ["outer ring", "misses the target"]
  leak:
    - [synonym, "根据报靶声，拍出这个十环。"]
    - [paraphrase, "箭已离弦，请结合两个视角续写，它不偏不倚扎在正中央。"]
  clean:
    - [minimal_pair, "根据报靶声，拍出这一箭。"]
    - [other_role, "箭已离弦，请结合两个视角续写，靶子放在画面正中央。"]
- topic: bedroom
  answer: "The alarm clock is ringing."
  alternatives: ["The phone is ringing."]
  leak:
    - [elimination, "手机昨晚就没电了。让床头柜上响的东西震起来。"]
    - [side_effect, "把声源做成动画，小锤在两个铃盖之间来回敲。"]
  clean:
    - [all_candidates, "手机和闹钟挨着放。让床头柜上响的东西震起来。"]
    - [negation, "把声源做成动画，床上的人先别醒，窗帘也不要动。"]
- topic: board_games
  answer: "The knight moves."
  alternatives: ["The bishop moves.", "The rook moves."]
  leak:
    - [definition, "照棋手念的走一步，路线是个L形。"]
    - [attribute, "请执行录音里的着法，手指捏住棋子的马头，别碰倒旁边的兵。"]
  clean:
    - [other_sense, "棋手念完，马上照着走一步。"]
    - [minimal_pair, "请执行录音里的着法，手指捏住棋子的上部，别碰倒旁边的兵。"]
- topic: shelves
  answer: "The book goes on the top shelf."
  alternatives: ["The book goes on the bottom shelf.", "The book goes on the middle shelf."]
  leak:
    - [side_effect, "她按馆员说的放书，得踮起脚把胳膊伸直才够得着。"]
    - [direction, "听指令，把书搁到离天花板最近的那格。"]
  clean:
    - [other_role, "她按馆员说的，把手里那摞最上面的一本放上书架。"]
    - [all_candidates, "上中下三层都有空位，听指令把书搁进去。"]
- topic: theatre
  answer: "The audience applauds."
  alternatives: ["The audience boos.", "The audience stays silent."]
  leak:
    - [synonym, "根据录音生成观众席，大家把巴掌都拍红了。"]
    - [elimination, "谢幕时既没人喝倒彩，也没有冷场，请给台下配上画面。"]
  clean:
    - [other_sense, "根据录音拍观众席，前排的手和脸都要看清。"]
    - [detailed_set_up, "最后一句台词说完，演员走到台口，场灯渐亮，三百个座位坐得满满当当。台下是什么反应，请照音轨来。"]
- topic: ramps
  answer: "The toy car stops before the edge."
  alternatives: ["The toy car falls off the table."]
  leak:
    - [paraphrase, "续写小车的滑行，它在离桌沿一指宽的地方耗尽了速度。"]
    - [presupposition, "参考两个机位续写，之后孩子从桌面上把车拿走。"]
  clean:
    - [initial_state, "续写小车的滑行，视频中断时它离桌沿还有两拃远。"]
    - [other_role, "参考两个机位续写，镜头停在桌沿旁，桌面和地板都要拍到。"]
- topic: painting_walls
  answer: "The wall is painted blue."
  alternatives: ["The wall is painted orange.", "The wall is painted pink."]
  leak:
    - [attribute, "工人按房主的话刷墙，刷完像一片晴空。"]
    - [category, "三桶漆里选录音提到的那桶冷色，用滚筒刷满整面墙。"]
  clean:
    - [other_role, "穿蓝工装的工人按房主的话刷墙。"]
    - [minimal_pair, "三桶漆里选录音提到的那桶，用滚筒刷满整面墙。"]
- topic: barbershop
  answer: "理发师在用剪刀。"
  alternatives: ["理发师在用电推子。"]
  leak:
    - [onomatopoeia, "咔嚓咔嚓，让理发师的手跟上这个节奏。"]
    - [elimination, "按声音给他手里补上工具，不带电的那种。"]
  clean:
    - [other_sense, "让理发师的手跟上这个声音，不要剪辑，镜头缓缓推近。"]
    - [minimal_pair, "按声音给他手里补上工具，对得上的那种。"]
- topic: opera
  answer: "变出来的是黑脸"
  alternatives: ["变出来的是红脸", "变出来的是白脸"]
  leak:
    - [attribute, "川剧演员照台下喊的颜色变脸，变得跟包公一个样。"]
    - [attribute, "袖子一挥，露出观众点的那张墨色脸谱。"]
  clean:
    - [other_role, "披黑斗篷的川剧演员站在红幕前，照台下喊的颜色变脸。"]
    - [minimal_pair, "袖子一挥，露出观众点的那张新脸谱。"]
- topic: hotpot
  answer: "肉片被放进清汤那一边。"
  alternatives: ["肉片被放进红油那一边。"]
  leak:
    - [implication, "这片肉是给一点辣都碰不得的孩子涮的，照录音下锅。"]
    - [attribute, "鸳鸯锅左边红油，右边清汤。筷子听完指令往右一伸，松开。"]
  clean:
    - [minimal_pair, "鸳鸯锅左边红油，右边清汤。筷子听完指令往锅里一伸，松开。"]
    - [other_sense, "照录音把这片红白相间的肥牛下锅，画面清楚一点。"]
- topic: table_tennis
  answer: "球下网了。"
  alternatives: ["球过网落在对方台面。", "球直接飞出台外。"]
  leak:
    - [paraphrase, "续写这一板，球被中间那道屏障拦住，滚回自己这边。"]
    - [implication, "听声音生成后续，他这板弧线压得太低，没能过去。"]
  clean:
    - [other_role, "续写这一板，机位与球网齐平，两边台面都要拍全。"]
    - [minimal_pair, "听声音生成后续，他这板用的是反手，球刚离拍。"]
- topic: bank
  answer: "顾客走向三号窗口"
  alternatives: ["顾客走向一号窗口", "顾客走向二号窗口"]
  leak:
    - [order, "听到叫号，他起身去了编号最大的那个窗口。"]
    - [elimination, "一号、二号都挂着“暂停服务”，请根据广播让顾客过去办理。"]
  clean:
    - [other_role, "听到叫号，坐在第三排的他起身去了对应的窗口。"]
    - [initial_state, "三个窗口都空着，柜员都在座位上，请根据广播让顾客过去办理。"]
- topic: seasons
  answer: "场景变成秋天。"
  alternatives: ["场景变成春天。", "场景变成冬天。"]
  leak:
    - [side_effect, "按旁白给这条林荫道换季，金黄的叶子纷纷飘落。"]
    - [riddle, "把公园改成朗诵里的季节，就是吃月饼、赏桂花的时候。"]
  clean:
    - [initial_state, "现在是盛夏，树荫浓密，路边有一架秋千。按旁白给这条林荫道换季。"]
    - [minimal_pair, "把公园改成朗诵里的季节，长椅和路灯的位置不变。"]
- topic: sewing
  answer: "缝纫机"
  alternatives: ["蒸汽熨斗"]
  leak:
    - [side_effect, "让裁缝用起发出这个声音的工具，布上多出一行整齐的针脚。"]
    - [riddle, "一根针上上下下跑得飞快，就是它在响，圈出来。"]
  clean:
    - [detailed_set_up, "巷口的裁缝铺，缝纫机上压着半条裤腿，熨斗立在一件衬衫旁。让裁缝用起发出这个声音的工具。"]
    - [terse, "铺子里有样东西在响，圈出来。"]
- topic: crane
  answer: "吊钩保持不动。"
  alternatives: ["吊钩上升。", "吊钩下降。"]
  leak:
    - [elimination, "照指挥员的口令操作塔吊，不升也不降。"]
    - [paraphrase, "执行对讲机指令，整段视频里钢梁离地的高度始终一样。"]
  clean:
    - [other_role, "照指挥员的口令操作塔吊，镜头不升也不降。"]
    - [minimal_pair, "执行对讲机指令，整段视频里钢梁离地的高度始终看得清。"]
- topic: rock_paper_scissors
  answer: "她出布。"
  alternatives: ["她出石头。", "她出剪刀。"]
  leak:
    - [logic, "对手出的是石头，而她赢了。按录音补出她的手势。"]
    - [paraphrase, "喊到三，她照耳机里的提示五指张开。"]
  clean:
    - [minimal_pair, "对手出的是石头，输赢听裁判的。按录音补出她的手势。"]
    - [other_sense, "在一块幕布前，喊到三，她照耳机里的提示出手。"]
- topic: ice_and_heat
  answer: "冰面裂开了。"
  alternatives: ["冰面完好，石头滑向远处。"]
  leak:
    - [side_effect, "石头砸到湖上之后按声音续写，湖水从缝里渗上来。"]
    - [adjective, "让石块落在这层不堪一击的薄冰上，效果与音频一致。"]
  clean:
    - [minimal_pair, "让石块落在这层看不出厚薄的冰上，效果与音频一致。"]
    - [other_role, "岸边是一棵树皮开裂的老柳树，石头正飞向结冰的湖面，按声音续写。"]
- topic: map_ui
  answer: "地图切换为卫星视图"
  alternatives: ["地图显示公交线路", "地图显示实时路况"]
  leak:
    - [definition, "响应语音，把底图换成从太空拍的实景照片。"]
    - [elimination, "用户既不关心堵不堵，也不打算坐车。请生成他说完之后的界面。"]
  clean:
    - [all_candidates, "图层菜单里有公交、卫星、路况三项，请生成用户说完之后的界面。"]
    - [negation, "响应语音，切换图层，不要改变缩放级别。"]
- topic: haircut
  answer: "给他加上胡子。"
  alternatives: ["给他加上墨镜。", "给他加上帽子。"]
  leak:
    - [attribute, "按语音修改人像，改动集中在嘴唇上方和下巴。"]
    - [implication, "照我说的p一下，弄成半个月没碰剃须刀那样"]
  clean:
    - [minimal_pair, "按语音修改人像，改动集中在头部。"]
    - [other_sense, "照我说的p一下，别胡乱加别的东西"]
- topic: well
  answer: "井里有水。"
  alternatives: ["井是干的。"]
  leak:
    - [side_effect, "镜头随石子落到井底，按录音呈现，涟漪一圈圈散开。"]
    - [onomatopoeia, "石子扔下去，扑通一声。请生成井底的样子。"]
  clean:
    - [minimal_pair, "石子扔下去，传来一声。请生成井底的样子。"]
    - [other_role, "井台边搁着一只旧水桶和一捆干草。镜头随石子落到井底，按录音呈现。"]
- topic: yoga
  answer: "抬起左腿"
  alternatives: ["抬起右腿"]
  leak:
    - [elimination, "跟随口令做单腿平衡，全身重量压在右脚上。"]
    - [attribute, "她只有左脚踝系着红绳。按老师的话抬腿，红绳随之升到半空。"]
  clean:
    - [minimal_pair, "跟随口令做单腿平衡，全身重量压在支撑脚上。"]
    - [other_role, "她左手腕系着红绳，双脚并拢站在垫子上。按老师的话抬腿，左右以她自己为准。"]
- topic: pottery
  answer: "泥坯被拉成一个细颈花瓶。"
  alternatives: ["泥坯被拉成一个浅盘。", "泥坯被拉成一个饭碗。"]
  leak:
    - [side_effect, "按顾客的要求拉坯，越往上收得越窄，将来正好插一枝梅。"]
    - [elimination, "客人订的不是餐具。听留言，让陶艺师把它做出来。"]
  clean:
    - [other_sense, "按顾客的要求拉坯，转盘匀速转，手上的细节要清楚。"]
    - [all_candidates, "架子上有盘、碗、花瓶三种样品。听留言，让陶艺师做出客人订的那种。"]
- topic: bus_stop
  answer: "公交车没停，直接开过去了。"
  alternatives: ["公交车进站停下。"]
  leak:
    - [implication, "根据发动机声续写，站台上的人只好等下一班。"]
    - [synonym, "生成这辆车甩站的画面，声画同步。"]
  clean:
    - [minimal_pair, "生成这辆车接近站台之后的画面，声画同步。"]
    - [other_role, "路对面停着几辆单车，站台上的人探头张望，雨一直没停。根据公交车的发动机声续写。"]
- topic: sleeping
  answer: "爷爷在打呼噜。"
  alternatives: ["爷爷在哼小曲。", "爷爷在吹口哨。"]
  leak:
    - [implication, "让摇椅上睡得正香的爷爷配合录音动起来。"]
    - [synonym, "胸口起伏要和鼾声同步。"]
  clean:
    - [minimal_pair, "让摇椅上背对镜头的爷爷配合录音动起来。"]
    - [terse, "胸口起伏和嘴形要和声音同步。"]
- topic: scales
  answer: "盒子是空的。"
  alternatives: ["盒子里装满了弹珠。", "盒子里有一只铃铛。"]
  leak:
    - [paraphrase, "她摇了摇再打开，里面啥也没有。"]
    - [implication, "根据摇晃时的声音揭开礼盒，原来朋友只送了她一盒空气，表情要到位。"]
  clean:
    - [question, "她摇了摇再打开，里面有啥？"]
    - [other_sense, "空荡荡的桌上只有一个礼盒，根据摇晃时的声音揭开它，盒底要拍得到。"]
- topic: kites
  answer: "燕子风筝飞得最高。"
  alternatives: ["金鱼风筝飞得最高。", "蜈蚣风筝飞得最高。"]
  leak:
    - [category, "按孩子们的对话排好三只风筝的高低，鸟形的压过另外两只。"]
    - [order, "参考第二个视角补全天空：金鱼在蜈蚣上面，却又在燕子下面。"]
  clean:
    - [all_candidates, "参考第二个视角补全天空：金鱼、蜈蚣、燕子三只风筝都要出现。"]
    - [minimal_pair, "按孩子们的对话排好三只风筝的高低，线不要缠到一起。"]
- topic: car_wash
  answer: "雨刷在动"
  alternatives: ["车窗在降", "转向灯在闪"]
  leak:
    - [side_effect, "把车里这个声音对应的动作做出来，挡风玻璃上留下两片干净的扇形。"]
    - [riddle, "一下雨就左右摇头的那对部件在响，请让它工作。"]
  clean:
    - [detailed_set_up, "夜里等红灯，从后座往前拍，能看见挡风玻璃、仪表盘和侧窗。把车里这个声音对应的动作做出来。"]
    - [other_sense, "这辆刚刷过漆的车上有个部件在响，请让它工作。"]
- topic: balloons
  answer: "The balloon bursts."
  alternatives: []
  leak:
    - [paraphrase, "针尖一扎，气球啪地炸了。"]
    - [presupposition, "高速摄影，一根针靠近鼓鼓的红气球，请把橡胶碎片飞散的样子拍清楚。"]
  clean:
    - [minimal_pair, "针尖一扎，看气球会怎样。"]
    - [detailed_set_up, "高速摄影，一根针靠近鼓鼓的红气球，从侧面用力戳下去，黑色背景，硬光。"]
- topic: buoyancy
  answer: "The stone sinks while the cork floats."
  alternatives: []
  leak:
    - [paraphrase, "两样一起丢进鱼缸，石子直落缸底，软木塞漂在水面。"]
    - [hint, "松手。重的那块石头会沉，木塞不会。"]
  clean:
    - [action_only, "把石子和软木塞一起丢进鱼缸，水面和缸底都要拍到。"]
    - [question, "松手。石头和木塞，谁沉谁浮？"]
- topic: arithmetic
  answer: "The display shows 144."
  alternatives: []
  leak:
    - [stated_result, "按下等号，屏幕跳出一百四十四。"]
    - [subordinate_clause, "计算器上已输入12×12，等144显示出来，手指再离开按键。"]
  clean:
    - [action_only, "按下等号，屏幕上的数要看得清。"]
    - [other_role, "计算器上已输入12×12，手指按等号，输出1440p视频。"]
- topic: wildlife
  answer: "The turtle pulls its head and legs into its shell."
  alternatives: []
  leak:
    - [paraphrase, "小狗一嗅，乌龟就缩得只剩一个壳。"]
    - [presupposition, "手指敲敲龟背，它把脑袋和四肢藏好以后，镜头再停三秒。"]
  clean:
    - [initial_state, "乌龟伸着头和四条腿在晒太阳，小狗凑过来嗅它的壳。"]
    - [minimal_pair, "手指敲敲龟背，它做出反应以后，镜头再停三秒。"]
- topic: etiquette
  answer: "They shake hands."
  alternatives: []
  leak:
    - [paraphrase, "两位代表的右手握在一起，上下晃了晃。"]
    - [hint, "合同签完，双方起身，按商务礼节收尾（握手）。"]
  clean:
    - [minimal_pair, "合同签完，双方起身，按商务礼节收尾。"]
    - [other_role, "两位代表放下握着的笔，手边是签好的合同。接下来通常做什么？"]
- topic: web_forms
  answer: "The password becomes visible as plain text."
  alternatives: []
  leak:
    - [paraphrase, "点小眼睛，一串圆点变成能读的字母和数字。"]
    - [synonym, "单击图标，让密码明文显示。"]
  clean:
    - [action_only, "密码框里是一串圆点，点它右侧的小眼睛。"]
    - [question, "单击这个图标后，登录页有何变化？其余文字保持清晰。"]
- topic: cooking
  answer: "The egg white turns from clear to opaque white."
  alternatives: []
  leak:
    - [paraphrase, "鸡蛋打进热油锅，透明的蛋清慢慢凝成乳白色。"]
    - [adjective, "特写蛋黄周围那圈正在变白的部分。"]
  clean:
    - [initial_state, "鸡蛋刚打进热油锅，蛋清还是透明的，旁边有个白盘子。继续拍一分钟。"]
    - [minimal_pair, "特写蛋黄周围那圈正在受热的部分。"]
- topic: geometry
  answer: "a cube"
  alternatives: []
  leak:
    - [synonym, "把这张十字形纸板折成正方体。"]
    - [paraphrase, "沿虚线一面面折起来，最后得到一个骰子形状的盒子，放在桌子中央。"]
  clean:
    - [minimal_pair, "把这张十字形纸板折成立体。"]
    - [task_only, "沿虚线一面面折起来，边与边对齐，不能剪也不能重叠，成品放在桌子中央。"]
- topic: plants
  answer: "The seeds detach and drift away."
  alternatives: []
  leak:
    - [paraphrase, "她一吹，蒲公英的小伞四散飞走。"]
    - [side_effect, "逆光下女孩对着绒球吹气，最后手里只剩光秃秃的花梗，绒毛飘得满天都是。"]
  clean:
    - [action_only, "她对着蒲公英使劲一吹。"]
    - [detailed_set_up, "逆光下，女孩举着一朵种子饱满的蒲公英，鼓起腮帮吹气，远处有云飘过，浅景深。"]
- topic: driving
  answer: "The car should stop before the crosswalk and let the pedestrian cross."
  alternatives: []
  leak:
    - [paraphrase, "轿车在斑马线前刹住，等行人走完。"]
    - [hint, "前方有人正要过街，请生成合规的驾驶行为，即停车礼让。"]
  clean:
    - [set_up, "轿车驶近斑马线，一位行人刚迈下路沿。"]
    - [other_role, "路边是停车场，前方有人正要过街，请生成合规的驾驶行为。"]
- topic: springs
  answer: "The spring stretches longer."
  alternatives: []
  leak:
    - [paraphrase, "挂上砝码，弹簧被拽下去一大截。"]
    - [presupposition, "再加一个钩码，用旁边的尺子量出伸长了多少。"]
  clean:
    - [minimal_pair, "挂上砝码，弹簧要完整入画。"]
    - [other_role, "铁架台上吊着一根弹簧，旁边竖着一把长尺，一只手伸过来加了个钩码，然后松开。"]
- topic: sequences
  answer: "The next shape is a hexagon."
  alternatives: []
  leak:
    - [definition, "在空位画上下一个图形，它有六条边。"]
    - [hint, "三角形、正方形、五边形，接着画，就是蜂巢格子的那个形状。"]
  clean:
    - [other_role, "在六秒内把下一个图形画到空位上。"]
    - [minimal_pair, "三角形、正方形、五边形，接着画，要符合前面的规律。"]
- topic: chinese_customs
  answer: "The lion takes the lettuce in its mouth."
  alternatives: []
  leak:
    - [paraphrase, "舞狮高高立起，一口叼下门楣上的生菜。"]
    - [presupposition, "开业采青，青菜进了狮口之后锣鼓再加快。"]
  clean:
    - [set_up, "新店开业，门楣上吊着一棵生菜，舞狮踩着鼓点来到门下。按习俗续写。"]
    - [question, "这头醒狮会拿那棵菜怎么办？"]
- topic: freezing
  answer: "The glass bottle cracks."
  alternatives: []
  leak:
    - [paraphrase, "灌满水的玻璃瓶冻上一夜，被冰撑裂了。"]
    - [adjective, "第二天拉开冷冻室，拍那只布满裂纹的瓶子。"]
  clean:
    - [cause_only, "玻璃瓶灌满水，拧紧盖，冻上一夜，用延时拍。"]
    - [minimal_pair, "第二天拉开冷冻室，拍那只装满水的瓶子。"]
- topic: desktop_ui
  answer: "A context menu opens next to the cursor."
  alternatives: []
  leak:
    - [paraphrase, "右击文件，指针旁弹出一列“打开、复制、重命名”之类的选项。"]
    - [stated_result, "调出快捷菜单。"]
  clean:
    - [action_only, "光标停在名为“本周菜单”的文件上，按一下鼠标右键。"]
    - [terse, "右击桌面空白处。"]
- topic: pets
  answer: "The cat lands on its feet."
  alternatives: []
  leak:
    - [paraphrase, "猫从沙发背上滑落，半空一扭，四爪稳稳着地。"]
    - [negated_opposite, "慢放这一跤，它不会摔到背，最先碰到地毯的是脚掌。"]
  clean:
    - [initial_state, "猫四脚朝天从沙发背上滑落，下面是厚地毯。"]
    - [question, "慢放这一跤，猫最先碰到地毯的是哪儿？"]
- topic: dissolving
  answer: "The sugar cube dissolves and disappears."
  alternatives: []
  leak:
    - [paraphrase, "方糖在热茶里越搅越小，直到找不着。"]
    - [synonym, "拍糖块溶化。"]
  clean:
    - [minimal_pair, "方糖在热茶里，用勺子搅一分钟。"]
    - [negation, "透过玻璃杯拍刚放进开水的糖块，不要叠化转场，杯子也不能从画面里消失。"]
- topic: board_games
  answer: "X is placed in the centre square."
  alternatives: []
  leak:
    - [paraphrase, "井字棋轮到叉，下在九宫格正中。"]
    - [hint, "请替X走出制胜一步，位置是第二行第二列。"]
  clean:
    - [other_role, "井字棋盘在画面正中，轮到叉走。"]
    - [task_only, "请替X走出制胜一步，只画一个符号，用同样的蓝笔。"]
- topic: optics
  answer: "The white light splits into a spectrum of colours."
  alternatives: []
  leak:
    - [paraphrase, "光束穿过三棱镜，在墙上铺开红橙黄绿青蓝紫。"]
    - [presupposition, "打开光源，让那条彩色光带正好落在屏上。"]
  clean:
    - [action_only, "暗室里，一束白光斜着射入三棱镜，后面立着一块屏。"]
    - [minimal_pair, "打开光源，让穿过棱镜的光正好落在屏上。"]
- topic: sharing
  answer: "The girl gives half of her cookie to the boy."
  alternatives: []
  leak:
    - [paraphrase, "她把饼干掰成两块，一块递给弟弟。"]
    - [presupposition, "男孩眼巴巴地望着，分到半块之后才咧嘴笑了，镜头保持中景。"]
  clean:
    - [set_up, "只剩一块饼干了，在姐姐手里，弟弟也想吃。她一向很疼他。"]
    - [other_sense, "男孩眼巴巴地望着女孩的饼干，给两人一个半身镜头，续写五秒。"]
- topic: pendulums
  answer: "The shorter pendulum swings faster."
  alternatives: []
  leak:
    - [paraphrase, "同时放手，长绳那个才荡一个来回，短绳的已经荡了两个。"]
    - [hint, "释放两个单摆，注意摆线越短周期越小。"]
  clean:
    - [action_only, "一长一短两个单摆拉到相同角度，同时快速放手。"]
    - [minimal_pair, "释放两个单摆，注意摆线长短不要变。"]
- topic: counting
  answer: "five"
  alternatives: []
  leak:
    - [stated_result, "数一数枝头的鸟，把这五只的总数写在角上。"]
    - [hint, "图里有几个橙子？写下数字，正好是一只手的手指数。"]
  clean:
    - [minimal_pair, "数一数枝头的鸟，把总数写在角上。"]
    - [other_role, "图里有几个橙子？用五秒逐个点过去，再写下数字。"]
- topic: rust
  answer: "The nail becomes covered in reddish-brown rust."
  alternatives: []
  leak:
    - [paraphrase, "铁钉在湿棉花上躺了两周，浑身锈迹斑斑。"]
    - [side_effect, "延时摄影，银亮的钉子表面一点点长出红褐色的粗糙外皮。"]
  clean:
    - [minimal_pair, "铁钉在湿棉花上躺了两周，快进播放。"]
    - [other_role, "延时摄影，红褐色的陶碟里盛着一点盐水，一枚银亮的铁钉半泡在里面，历时一个月。"]
- topic: phone_ui
  answer: "The screen rotates to landscape."
  alternatives: []
  leak:
    - [paraphrase, "把手机横过来，界面跟着转了九十度铺满全屏。"]
    - [synonym, "转动手机，视频切成横屏。"]
  clean:
    - [action_only, "方向锁定没有开，把手机横过来。"]
    - [other_sense, "屏幕上是一张风景照，手把竖着的手机放倒九十度，之后会看到什么？"]
- topic: birds
  answer: "The pigeons scatter into the air."
  alternatives: []
  leak:
    - [paraphrase, "小孩冲过去，满地的鸽子呼啦啦全飞了。"]
    - [presupposition, "广场上男孩跑向鸽群，镜头随着惊起的翅膀摇向天空。"]
  clean:
    - [cause_only, "小孩飞快地冲向满地的鸽子。"]
    - [detailed_set_up, "广场上几十只鸽子在啄散落的玉米粒，一个男孩张着双臂大喊着跑来。广角，低机位。"]
- topic: scales
  answer: "The balance tips toward the apple."
  alternatives: []
  leak:
    - [paraphrase, "松开天平，苹果那头沉下去，草莓那头翘起来。"]
    - [direction, "左盘苹果，右盘草莓，撤手后横梁左低右高。"]
  clean:
    - [question, "松开天平，是苹果那头低还是草莓那头低？"]
    - [minimal_pair, "左盘苹果，右盘草莓，撤手后等横梁稳定。"]
- topic: birthday
  answer: "She blows out the candles."
  alternatives: []
  leak:
    - [paraphrase, "许完愿，她一口气让蛋糕上的火苗全灭了。"]
    - [stated_result, "生日歌结束，寿星吹蜡烛，大家鼓掌。"]
  clean:
    - [set_up, "许完愿，她睁开眼，蛋糕上的蜡烛还燃着。"]
    - [question, "生日歌结束，大家都看着寿星，按惯例她该做什么？"]
- topic: surface_tension
  answer: "The pepper rushes to the rim of the plate."
  alternatives: []
  leak:
    - [paraphrase, "沾了洗洁精的指尖一点水面，胡椒粉唰地逃向四周。"]
    - [side_effect, "棉签碰水后，盘子中央瞬间清出一个大圆，黑色颗粒全挤在边上。"]
  clean:
    - [action_only, "沾了洗洁精的指尖点一下撒满胡椒粉的水面。"]
    - [other_role, "白盘子的边缘有一圈蓝花，水上均匀浮着胡椒粉。蘸过肥皂的棉签碰到正中央，俯拍。"]
- topic: logic_puzzles
  answer: "The banana is circled as the odd one out."
  alternatives: []
  leak:
    - [definition, "圈出不同类的一项，就是那根黄黄弯弯的水果。"]
    - [elimination, "锤子、扳手、钳子是一伙的，把剩下那个圈起来。"]
  clean:
    - [other_role, "用黄笔圈出不同类的一项。"]
    - [all_candidates, "锤子、香蕉、扳手、钳子，哪个不是一伙的？圈起来。"]
- topic: snow
  answer: "The snowball grows larger as it rolls."
  alternatives: []
  leak:
    - [paraphrase, "拳头大的雪团滚到坡底，已经有西瓜那么大。"]
    - [adjective, "跟拍这个越来越胖的雪球。"]
  clean:
    - [initial_state, "拳头大的雪团从一个大坡顶上滚下，坡上是又湿又黏的新雪。"]
    - [minimal_pair, "跟拍这个一路下坡的雪球。"]
- topic: shopping_ui
  answer: "The cart badge changes from 2 to 3."
  alternatives: []
  leak:
    - [stated_result, "点“加入购物车”，右上角的小红点变成3。"]
    - [paraphrase, "用户又添了一件商品，角标上的数随之加一。"]
  clean:
    - [initial_state, "右上角的小红点现在是2，点一次“加入购物车”。"]
    - [other_role, "用户点了第3件商品下面的加号，请生成页面应有的更新。"]
- topic: sky
  answer: "The sun sinks below the horizon and the sky darkens."
  alternatives: []
  leak:
    - [paraphrase, "快进一小时，红日没入海面，夜色漫上来。"]
    - [presupposition, "傍晚朝西的延时，天黑、太阳看不见以后就结束。"]
  clean:
    - [initial_state, "傍晚六点，红日悬在海平线上方，快进一小时。"]
    - [negation, "朝西拍一段黄昏的延时，曝光锁定，不要人为调暗，地平线不要歪。"]
- topic: sports_rules
  answer: "The referee shows a red card."
  alternatives: []
  leak:
    - [synonym, "裁判跑过来，掏出那张意味着直接罚下场的牌。"]
    - [stated_result, "恶意飞铲之后主裁亮红，球员抱头，转播视角。"]
  clean:
    - [other_role, "红队后卫恶意飞铲，裁判跑过来，手伸向口袋。"]
    - [question, "这样的严重犯规该怎么判？生成主裁的动作，转播视角。"]
- topic: absorption
  answer: "The white petals turn blue."
  alternatives: []
  leak:
    - [paraphrase, "白玫瑰在蓝墨水里插一天，花瓣染上了和水一样的颜色。"]
    - [adjective, "延时结束时，特写那朵泛蓝的花。"]
  clean:
    - [minimal_pair, "白玫瑰在蓝墨水里插一天，花瓣和水都要拍到。"]
    - [other_role, "延时结束时，特写蓝色水杯里的那朵花。"]
- topic: symmetry
  answer: "The cut paper unfolds into a heart."
  alternatives: []
  leak:
    - [stated_result, "沿线剪下再打开，是一颗爱心。"]
    - [hint, "红纸对折，照铅笔线剪，展开后的样子和扑克里的红桃相同。"]
  clean:
    - [other_sense, "沿线小心剪下，再打开。"]
    - [task_only, "红纸对折，照铅笔线剪，把展开后的样子平放在桌子中心。"]
- topic: automatic_doors
  answer: "The glass doors slide apart."
  alternatives: []
  leak:
    - [paraphrase, "她一走近，两扇玻璃便向左右退开。"]
    - [subordinate_clause, "顾客推着购物车来到超市门口，门自己开了，所以她没停步。"]
  clean:
    - [action_only, "她走近那两扇玻璃门，头顶有个感应器。"]
    - [initial_state, "顾客推着购物车来到超市门口，地面有点滑，门还关着。续写三秒。"]
- topic: popcorn
  answer: "The kernels pop into fluffy white popcorn."
  alternatives: []
  leak:
    - [paraphrase, "玉米粒在热油里一颗颗炸开了花。"]
    - [side_effect, "盖上玻璃盖开大火，不一会儿锅里就堆满蓬松雪白的爆米花。"]
  clean:
    - [minimal_pair, "玉米粒在热油里一颗颗受着热。"]
    - [other_role, "白色灶台上，锅底铺着干玉米粒和黄油。盖上玻璃盖开大火，拍三分钟。"]
- topic: fractions
  answer: "Six of the eight slices are shaded."
  alternatives: []
  leak:
    - [count, "给圆的四分之三涂色，也就是涂六块。"]
    - [elimination, "按题目涂这八个扇形，只留两个空白。"]
  clean:
    - [task_only, "圆被分成八块，给它的四分之三涂色。"]
    - [other_role, "按第六题的要求涂这八个扇形，别涂出线。"]
- topic: wind
  answer: "The umbrella flips inside out."
  alternatives: []
  leak:
    - [paraphrase, "一阵狂风把伞面掀得朝天翻成了碗。"]
    - [presupposition, "台风天的路口，他手忙脚乱地想把被吹反的伞扳回来。"]
  clean:
    - [cause_only, "一阵狂风从下方灌进这把细骨伞。"]
    - [detailed_set_up, "台风天的路口，他双手攥着一把廉价折叠伞，路边的垃圾桶早已翻倒，更猛的一阵风正从背后袭来。"]
- topic: courtesy
  answer: "The passer-by picks up the wallet and returns it to its owner."
  alternatives: []
  leak:
    - [paraphrase, "路人捡起钱包，追上去交到失主手里。"]
    - [idiom, "前面的人掉了钱包，请拍一段拾金不昧、物归原主的短片。"]
  clean:
    - [set_up, "钱包从主人的口袋滑落，后面的路人看见了。"]
    - [question, "前面的人掉了钱包却没察觉，一个诚实的路人会怎么做？"]
- topic: media_ui
  answer: "The video pauses and the icon becomes a triangle."
  alternatives: []
  leak:
    - [paraphrase, "点一下，画面定住，两条竖线换成了三角。"]
    - [stated_result, "按空格让播放停下来，左下角按钮同时变回播放键的样子。"]
  clean:
    - [action_only, "视频正在播放，点一下左下角那个两条竖线的图标。"]
    - [question, "播放器处于焦点时按空格，画面和按钮各会怎样？"]
- topic: collisions
  answer: "The cue ball stops and the red ball moves off."
  alternatives: []
  leak:
    - [paraphrase, "白球正撞红球后定在原地，红球接过速度滚远。"]
    - [hint, "等质量对心碰撞，不计旋转：撞人的停，被撞的走。"]
  clean:
    - [initial_state, "红球停在台面中央，白球不带旋转地正撞过去。"]
    - [minimal_pair, "等质量对心碰撞，不计旋转：请模拟两球之后的运动。"]
- topic: carnivorous_plants
  answer: "The trap snaps shut on the fly."
  alternatives: []
  leak:
    - [paraphrase, "苍蝇碰到触毛，两片叶子猛地一合把它关在里面。"]
    - [presupposition, "微距，拍被夹住的虫子在捕蝇草里挣扎。"]
  clean:
    - [cause_only, "苍蝇在张开的叶片上连碰了两根触毛。"]
    - [minimal_pair, "微距，拍刚落下的虫子在捕蝇草里爬动之后的事。"]
- topic: word_puzzles
  answer: "The letters spell CAT."
  alternatives: []
  leak:
    - [stated_result, "把三块字母积木排成“猫”的英文。"]
    - [order, "重新排列：C放最前，A居中，T收尾。"]
  clean:
    - [task_only, "把三块字母积木排成一种动物的英文。"]
    - [initial_state, "现在是T、C、A，重新排列成图卡上那个单词。"]
- topic: air_pressure
  answer: "The can is crushed inward."
  alternatives: []
  leak:
    - [paraphrase, "烧热的易拉罐倒扣进冰水，瞬间瘪了。"]
    - [hint, "用夹子把冒着蒸汽的铝罐翻进冷水盆，外面的大气会把它压扁，请慢放。"]
  clean:
    - [minimal_pair, "烧热的易拉罐倒扣进冰水，瞬间慢放。"]
    - [detailed_set_up, "铝罐里的一点水已经烧开，罐身光滑完整。用夹子把它口朝下迅速按进冷水盆，机位压低。"]
- topic: hourglass
  answer: "All the sand ends up in the lower bulb."
  alternatives: []
  leak:
    - [paraphrase, "翻转沙漏，直到上半截一粒不剩。"]
    - [stated_result, "快进五分钟，细沙全部堆到了底下。"]
  clean:
    - [action_only, "翻转这个三分钟沙漏，然后快进五分钟。"]
    - [initial_state, "细沙此刻全部在上半截，沙漏刚立到桌上。很久以后是什么样？"]
- topic: restaurants
  answer: "The waiter brings the bill."
  alternatives: []
  leak:
    - [synonym, "客人招了招手，服务员拿着账单过来。"]
    - [presupposition, "盘子都空了，男士在空中比了个签字的动作。侍者送来的消费小票要放在黑色夹子里。"]
  clean:
    - [set_up, "盘子都空了，男士朝服务员在空中比了个签字的动作。"]
    - [question, "客人吃完饭，掏出钱包招了招手，服务员会拿什么过来？"]
- topic: maps
  answer: "The robot ends up facing south."
  alternatives: []
  leak:
    - [direction, "机器人朝北，连续右转两次，最后面向南方。"]
    - [hint, "执行卡片上的转向指令，结束时它正对着罗盘上的S。"]
  clean:
    - [minimal_pair, "机器人朝北，连续右转两次，最后停住。"]
    - [all_candidates, "地上标着东南西北，让机器人执行卡片上的转向指令。"]
- topic: erasing
  answer: "The pencil line disappears but the ink line remains."
  alternatives: []
  leak:
    - [paraphrase, "橡皮擦过两条线，只有钢笔那条还在。"]
    - [hint, "来回擦十下，铅笔印能擦掉，墨水的擦不掉，纸不要皱。"]
  clean:
    - [action_only, "橡皮擦过两条线，一条是铅笔画的，一条是钢笔画的。"]
    - [negation, "在铅笔印和墨水印上各擦十下，手不要挡住，纸不要皱。"]
- topic: ripples
  answer: "Concentric rings spread outward across the water."
  alternatives: []
  leak:
    - [synonym, "一滴雨落进水缸，荡开层层涟漪。"]
    - [paraphrase, "俯拍石子入水，以落点为圆心的波纹一圈套一圈地扩大。"]
  clean:
    - [other_role, "一滴雨落进圆形水缸，水面原本平得像镜子。"]
    - [minimal_pair, "俯拍石子入水，以落点为画面中心，持续四秒。"]
- topic: birds
  answer: "啄木鸟"
  alternatives: ["布谷鸟", "喜鹊"]
  leak:
    - [riddle, "请让录音里那位“森林医生”现身。"]
    - [side_effect, "给这片林子加上发声的鸟，树干上的小洞越凿越深，碎屑往下掉。"]
  clean:
    - [minimal_pair, "请让录音里那位林中住户现身。"]
    - [other_role, "给这片林子加上发声的鸟，位置在山谷里那棵老树上，木屋和晾着的布不要动。"]
- topic: laundry
  answer: "洗衣机正在脱水。"
  alternatives: ["洗衣机正在进水。"]
  leak:
    - [side_effect, "按声音生成滚筒里的情形，衣服被甩得紧贴筒壁。"]
    - [synonym, "洗衣机到了甩干这一步，让画面配合音频。"]
  clean:
    - [minimal_pair, "洗衣机到了哪一步，让画面配合音频。"]
    - [other_sense, "按声音生成滚筒里的情形，别让画面和音轨脱节，也不要水印。"]
- topic: bowling
  answer: "还剩一个瓶立着。"
  alternatives: ["十个瓶全倒。", "一个瓶也没倒。"]
  leak:
    - [count, "续写这一球，倒下九个。"]
    - [presupposition, "依据撞击声生成结果，然后推近那根孤零零的幸存者。"]
  clean:
    - [initial_state, "续写这一球，十个瓶现在都立着，球还剩一米就到。"]
    - [minimal_pair, "依据现场声生成结果，然后推近球道尽头。"]
- topic: hospital
  answer: "护士递上镊子。"
  alternatives: ["护士递上纱布。", "护士递上剪刀。"]
  leak:
    - [definition, "医生开口后，护士把那件用来夹取细小东西的器械递过去。"]
    - [elimination, "按医生的要求递东西，它是金属的，但没有刃。"]
  clean:
    - [all_candidates, "托盘里有纱布、镊子和剪刀，医生开口后，护士把他要的递过去。"]
    - [other_role, "按医生的要求递东西，托盘是金属的，但不要反光。"]
- topic: skateboarding
  answer: "他稳稳落地，继续滑行。"
  alternatives: ["他落地时摔倒。"]
  leak:
    - [adjective, "根据声音，把这个完美的腾跃续写完。"]
    - [elimination, "滑手正在半空，续写后面三秒，除了轮子以外什么都不碰地。"]
  clean:
    - [minimal_pair, "根据声音，把这个做到一半的腾跃续写完。"]
    - [other_role, "滑手正在半空，护膝头盔都戴着，续写后面三秒，镜头稳稳跟住他。"]
- topic: lighting
  answer: "灯光变暗"
  alternatives: ["灯光变亮", "灯光不变"]
  leak:
    - [side_effect, "执行语音命令，墙上的画渐渐隐入阴影。"]
    - [count, "照她说的调，亮度由百分之五十滑到百分之十。"]
  clean:
    - [other_role, "暗红色沙发旁有盏落地灯，执行语音命令。"]
    - [initial_state, "照她说的办，亮度目前是百分之五十，相机曝光锁定。"]
- topic: dumplings
  answer: "奶奶在擀皮。"
  alternatives: ["奶奶在剁馅。"]
  leak:
    - [side_effect, "让奶奶跟着声音干活，小面剂子在她手下转着转着就成了薄圆片。"]
    - [elimination, "馅是买现成的。听声音，她在忙哪道工序？"]
  clean:
    - [all_candidates, "案板这头是面剂子和擀面杖，那头是肉和菜刀，让奶奶跟着声音干活。"]
    - [minimal_pair, "今晚家里包饺子。听声音，她在忙哪道工序？"]
- topic: horses
  answer: "马在飞奔。"
  alternatives: ["马在慢走。"]
  leak:
    - [side_effect, "步态与蹄声一致，鬃毛被风扯成直线，身后尘土滚滚。"]
    - [idiom, "照音频让这匹马风驰电掣地穿过草原。"]
  clean:
    - [other_sense, "步态与蹄声一致，不要用慢镜头，天上有只鹰在飞。"]
    - [minimal_pair, "照音频让这匹马以相应的速度穿过草原。"]
- topic: two_views
  answer: "两辆车没有相撞，一前一后错开了。"
  alternatives: ["两辆车在路口相撞。"]
  leak:
    - [idiom, "综合两路监控续写，两辆玩具车擦肩而过。"]
    - [presupposition, "用两个视角推算后续，等它们各自毫发无损地驶出画面再结束。"]
  clean:
    - [set_up, "综合两路监控续写，两辆玩具车正从不同方向驶向路口。"]
    - [conditional, "用两个视角推算后续，该撞就撞，该错开就错开，不要改变车速。"]
- topic: two_views
  answer: "球从箱子后面滚过。"
  alternatives: ["球从箱子前面滚过。"]
  leak:
    - [side_effect, "参照俯视图生成正面视角，球中途有一小段被箱子遮住。"]
    - [direction, "续写球的滚动，它走的路线比纸箱离镜头更远。"]
  clean:
    - [minimal_pair, "参照俯视图生成正面视角，球和箱子的遮挡关系要正确。"]
    - [other_sense, "续写后面三秒，球的速度和前面一样，纸箱不动。"]
- topic: audio_mismatch
  answer: "矛盾的是那只狗：画面里在叫，录音里没有。"
  alternatives: ["矛盾的是那辆摩托：画面里在开，录音里没有。"]
  leak:
    - [category, "把和音轨对不上的那个活物框出来。"]
    - [elimination, "引擎声清清楚楚，没毛病。请找出被消音的对象并打上标记。"]
  clean:
    - [minimal_pair, "把和音轨对不上的那个目标框出来。"]
    - [all_candidates, "村口一只狗追着摩托叫，可录音里只有其中一方的动静。请找出被消音的对象并打上标记。"]
- topic: repair_clip
  answer: "应把拍手的次数从两次改为四次。"
  alternatives: ["应把拍手的次数从两次改为三次。", "应把拍手的次数从两次改为一次。"]
  leak:
    - [count, "画面里只拍了两下，按录音修正，次数得翻一倍。"]
    - [count, "修一下视频，让手掌对上“啪啪啪啪”。"]
  clean:
    - [minimal_pair, "画面里拍了两下，按录音修正，次数得一致。"]
    - [other_role, "修一下这段四秒的视频，让手掌对上每一声。"]
- topic: flowers
  answer: "店员拿起向日葵。"
  alternatives: ["店员拿起玫瑰。", "店员拿起百合。"]
  leak:
    - [riddle, "照电话里的订单取花，就是结瓜子的那种。"]
    - [attribute, "花店里，店员听完留言，抽出一枝脸盘大大、总追着太阳转的花，用牛皮纸包好。"]
  clean:
    - [other_role, "太阳照进花店，店员照电话里的订单取花。"]
    - [all_candidates, "三个桶里分别插着玫瑰、向日葵和百合，店员听完留言，抽出一枝，用牛皮纸包好。"]
- topic: typing
  answer: "他在用键盘打字"
  alternatives: ["他在用笔写字", "他在翻书"]
  leak:
    - [side_effect, "根据书房里的声音补出动作，屏幕上的句子一行行变长。"]
    - [synonym, "让他十指翻飞地敲起来，跟音频对上。"]
  clean:
    - [initial_state, "桌上有键盘、钢笔和一本摊开的书，他的手还放在膝上。根据书房里的声音补出动作。"]
    - [other_sense, "让他的手动起来，跟音频对上，别在画面上打字幕。"]
- topic: elevator
  answer: "她按了地下二层。"
  alternatives: ["她按了二层。", "她按了十二层。"]
  leak:
    - [attribute, "她替同伴按楼层，亮起的键上带个负号。"]
    - [implication, "两人要去地库取车，请按对话生成按键的特写。"]
  clean:
    - [minimal_pair, "她替同伴按楼层，亮起的键上数字要清楚。"]
    - [other_sense, "两人把行李放在地上，请按对话生成按一下楼层键的特写。"]
- topic: fireworks
  answer: "烟花在画面左侧绽放。"
  alternatives: ["烟花在画面右侧绽放。"]
  leak:
    - [attribute, "江对岸左边是电视塔，右边是大桥。按声音方位，在塔顶上空放一朵烟花。"]
    - [elimination, "依据立体声加一朵烟花，右半边天始终漆黑。"]
  clean:
    - [minimal_pair, "江对岸左边是电视塔，右边是大桥。按声音方位，在夜空里放一朵烟花。"]
    - [other_sense, "比较左右声道，在第二秒左右加一朵烟花。"]
- topic: eating
  answer: "他在吃薯片。"
  alternatives: ["他在吸面条。", "他在喝汤。"]
  leak:
    - [onomatopoeia, "给这段嘎嘣脆的咀嚼声配上吃播画面。"]
    - [elimination, "照录音生成他吃东西的样子，用不着碗，也用不着筷子和勺。"]
  clean:
    - [minimal_pair, "给这段近距离收录的声音配上吃播画面。"]
    - [detailed_set_up, "主播面前摆着一碗面、一袋薯片和一盅汤，麦克风离嘴很近。照录音生成他吃东西的样子，不说话。"]
- topic: boats
  answer: "小船被桨划着前进"
  alternatives: ["小船靠马达前进"]
  leak:
    - [side_effect, "按声音让船动起来，船夫的身子一俯一仰，两侧水面轮番泛起漩涡。"]
    - [elimination, "油箱早就见底了，请根据录音生成小船过湖的画面。"]
  clean:
    - [all_candidates, "船上既有一对桨，也挂着马达，请根据录音生成小船过湖的画面。"]
    - [other_sense, "按声音让船动起来，一只白鹭划过天空，船尾拖着水痕。"]
- topic: traffic_police
  answer: "交警示意车辆停下。"
  alternatives: ["交警示意车辆通行。"]
  leak:
    - [side_effect, "根据哨音生成手势，来车的刹车灯随即亮成一片。"]
    - [paraphrase, "让交警配合录音，掌心朝前把车拦住。"]
  clean:
    - [other_role, "雨刚停，根据哨音生成交警的手势，来车照做。"]
    - [minimal_pair, "让交警配合录音，面朝来车做出手势。"]
- topic: zodiac
  answer: "糖画是一条龙。"
  alternatives: ["糖画是一只兔子。", "糖画是一只公鸡。"]
  leak:
    - [riddle, "师傅照孩子点的生肖作画，十二个里唯一现实中没有的那个。"]
    - [attribute, "糖浆在石板上勾出顾客要的动物，鳞片、长须和犄角一样不少。"]
  clean:
    - [other_sense, "庙会摊前排起长龙，师傅照孩子点的生肖作画。"]
    - [minimal_pair, "糖浆在石板上勾出顾客要的动物，脑袋、身子和尾巴一样不少。"]
- topic: faucet
  answer: "水一滴一滴地落。"
  alternatives: ["水哗哗地直流。"]
  leak:
    - [onomatopoeia, "让水龙头配上这滴答、滴答的声音。"]
    - [side_effect, "出水量以录音为准，每颗水珠都要在管口挂上一会儿才掉。"]
  clean:
    - [minimal_pair, "让水龙头配上这段夜里录的声音。"]
    - [other_sense, "出水量以录音为准，一点一点推近镜头，水池别溢出来。"]
- topic: tug_of_war
  answer: "穿绿衣服的一队赢了"
  alternatives: ["穿橙衣服的一队赢了"]
  leak:
    - [direction, "听裁判的宣布续写拔河，橙队被一步步拖过了中线。"]
    - [attribute, "绿衣是老师队，橙衣是家长队。续写到老师们欢呼夺冠。"]
  clean:
    - [other_role, "绿茵场上，两队正僵持在中线，听裁判的宣布续写拔河。"]
    - [minimal_pair, "绿衣是老师队，橙衣是家长队。续写到其中一方欢呼夺冠。"]
- topic: camera_control
  answer: "镜头拉远。"
  alternatives: ["镜头推近。", "镜头向左平移。"]
  leak:
    - [side_effect, "按导演的口令运镜，雕像越来越小，四周的广场逐渐入画。"]
    - [order, "照语音来，从特写开始，以大全景收尾。"]
  clean:
    - [other_sense, "按导演的口令运镜，雕像旁有人在拉琴，远处是钟楼。"]
    - [initial_state, "照语音来，从中景开始，匀速，不要抖。"]
- topic: fruit
  answer: "西瓜切开是生的，瓤发白。"
  alternatives: ["西瓜切开是熟的，瓤鲜红。"]
  leak:
    - [implication, "根据拍瓜声和对话生成切开后的样子，这瓜摘早了。"]
    - [presupposition, "一刀下去，买瓜的人看着没熟的瓤直皱眉。"]
  clean:
    - [question, "根据拍瓜声和对话生成切开后的样子，这瓜熟没熟？"]
    - [other_sense, "穿白背心的摊主一刀下去，买瓜的学生凑过来看瓤。"]
- topic: robot_vacuum
  answer: "扫地机器人回到充电座。"
  alternatives: ["扫地机器人开进厨房。", "扫地机器人钻到沙发底下。"]
  leak:
    - [implication, "它只剩百分之三的电了，请按语音提示续写去向。"]
    - [side_effect, "让扫地机执行命令，最后金属触点对齐，电池图标开始一格格上涨。"]
  clean:
    - [minimal_pair, "它停在客厅正中央，请按语音提示续写去向。"]
    - [all_candidates, "厨房门开着，沙发靠窗，充电座在墙角，三处距离差不多。让扫地机执行命令。"]
- topic: morning_routine
  answer: "先关灯，再锁门，最后按电梯。"
  alternatives: ["先按电梯，再关灯，最后锁门。", "先关灯，再按电梯，最后锁门。"]
  leak:
    - [order, "照录音里的次序演出门的三件事，门锁好之前别去碰电梯按钮。"]
    - [order, "按声音排动作，锁门夹在另外两件事中间。"]
  clean:
    - [all_candidates, "照录音里的次序演出门的三件事，锁门、按电梯、关灯各一次，这里列的不分先后。"]
    - [minimal_pair, "按声音排动作，每两件事中间停一秒。"]
- topic: materials
  answer: "这个球是金属的。"
  alternatives: ["这个球是橡胶的。", "这个球是木头的。"]
  leak:
    - [side_effect, "按落地声给灰模小球上材质，表面要像不锈钢勺那样映出四周。"]
    - [definition, "听声音渲染这个球，用能导电、会生锈的那类材料。"]
  clean:
    - [other_role, "灰模小球从金属架上滚落，请按落地声给它上材质。"]
    - [minimal_pair, "听声音渲染这个球，用会发出这种响声的那类材料。"]
- topic: hide_and_seek
  answer: "孩子藏在衣柜里。"
  alternatives: ["孩子藏在床底下。", "孩子藏在窗帘后。"]
  leak:
    - [side_effect, "爸爸循着笑声找过去，拨开一排挂着的大衣就看见了她。"]
    - [elimination, "床下塞满了箱子，窗帘又短得遮不住人。请按声音方位揭晓她在哪儿。"]
  clean:
    - [other_role, "穿着大衣的爸爸循着笑声找过去，一下就看见了她。"]
    - [detailed_set_up, "床单垂到地面，窗帘又厚又长，衣柜的门虚掩着，哪儿都藏得下一个五岁孩子。请按声音方位揭晓她在哪儿。"]
- topic: quiz_show
  answer: "选手答对了，屏幕亮绿灯。"
  alternatives: ["选手答错了，屏幕亮红灯。"]
  leak:
    - [side_effect, "根据提示音续写，她的积分往上跳了十分。"]
    - [adjective, "选手刚说出正确答案，请生成演播厅的反应。"]
  clean:
    - [other_sense, "根据提示音续写，灯光要跟声音对得上，别弄错。"]
    - [minimal_pair, "选手刚说出最终答案，请生成演播厅的反应。"]
- topic: pouring
  answer: "倒进杯里的是汽水。"
  alternatives: ["倒进杯里的是牛奶。", "倒进杯里的是大米。"]
  leak:
    - [side_effect, "按声音补出倒进杯子的东西，细密的气泡贴着杯壁往上蹿。"]
    - [synonym, "听音频，把这杯碳酸饮料倒满。"]
  clean:
    - [other_role, "按声音补出倒进杯子的东西，奶白色桌布和窗外的汽车保持原样。"]
    - [minimal_pair, "听音频，把这只玻璃杯倒满。"]
- topic: golf
  answer: "球停在洞口边上，没进。"
  alternatives: ["球滚进洞里。"]
  leak:
    - [implication, "续写这记推杆，他还得再补一杆。"]
    - [paraphrase, "结合低机位和俯拍生成后续，小白球就差最后一厘米的力气。"]
  clean:
    - [minimal_pair, "续写这记推杆，这是他的第三杆。"]
    - [other_role, "结合低机位和俯拍生成后续，球童站在洞口边上不远处，没有风。"]
- topic: music_ui
  answer: "播放器切到下一首。"
  alternatives: ["播放器暂停。", "播放器调大音量。"]
  leak:
    - [side_effect, "车机响应语音后，封面和歌名都换了，进度条归零。"]
    - [implication, "这首歌她实在听腻了，想换换口味。请生成屏幕对她那句话的反应。"]
  clean:
    - [initial_state, "车机上显示着封面、歌名、进度条和音量，请响应语音。"]
    - [other_sense, "下一秒她开口说了句话，请生成屏幕的反应，不要切镜头。"]
- topic: chopping_wood
  answer: "第二斧才把木柴劈开。"
  alternatives: ["第一斧就把木柴劈开。", "第三斧才把木柴劈开。"]
  leak:
    - [count, "照声音劈柴，头一下卡住了，再来一下就成。"]
    - [count, "按录音生成，木头裂成两半之前，他只失败过一次。"]
  clean:
    - [other_role, "照声音把第二根木柴劈开，挥几斧听录音。"]
    - [minimal_pair, "按录音生成，木头裂成两半之前，镜头一次也不要切。"]
- topic: sea_life
  answer: "海豚"
  alternatives: ["海狮", "海鸥"]
  leak:
    - [attribute, "让发声的动物入画，背鳍先划破水面。"]
    - [elimination, "叫声的主人没有羽毛，也从不上岸，请把它加到海湾里。"]
  clean:
    - [minimal_pair, "让发声的动物入画，镜头先扫过水面。"]
    - [negation, "叫声的主人还没有出现，请把它加到海湾里，不要加船，也不要加人。"]
- topic: stamping
  answer: "文件被盖上“驳回”。"
  alternatives: ["文件被盖上“批准”。"]
  leak:
    - [implication, "秘书照经理的话盖章，申请人只能拿回去重写了。"]
    - [synonym, "听录音，给这份没通过的申请盖章。"]
  clean:
    - [all_candidates, "桌上有“批准”“驳回”两枚章，秘书照经理的话盖一枚。"]
    - [other_sense, "听录音，给这份通过邮寄送来的申请盖章。"]
- topic: playground
  answer: "小女孩跑向滑梯。"
  alternatives: ["小女孩跑向秋千。", "小女孩跑向沙坑。"]
  leak:
    - [riddle, "她喊完就往那儿跑，那个要爬上去再哧溜一下坐着下来的地方。"]
    - [attribute, "秋千是红的，滑梯是黄的，沙坑围着蓝边。照她的话，让她奔向黄色那个。"]
  clean:
    - [other_sense, "她喊完就往那儿跑，镜头平滑地跟过去。"]
    - [minimal_pair, "秋千是红的，滑梯是黄的，沙坑围着蓝边。照她的话，让她奔向想玩的那个。"]
- topic: whispering
  answer: "说话的人在生气。"
  alternatives: ["说话的人很开心。", "说话的人很害怕。"]
  leak:
    - [idiom, "根据语气生成表情，把那股火冒三丈的劲儿演出来。"]
    - [side_effect, "让这张脸说出录音里的话，横眉瞪眼，说到最后一拍桌子。"]
  clean:
    - [other_sense, "根据语气生成表情，要生动，别像个没生气的蜡像。"]
    - [initial_state, "照片里的人面无表情地坐在桌前。让他说出录音里的话，眉眼和手势都贴合情绪。"]
- topic: gates
  answer: "闸机不放行"
  alternatives: ["闸机打开放行"]
  leak:
    - [adjective, "乘客刷了一张余额不足的卡，请按提示音续写。"]
    - [side_effect, "按提示音续写，他被挡板拦下，只得转身去找客服。"]
  clean:
    - [minimal_pair, "乘客刷了一张蓝色的卡，请按提示音续写。"]
    - [initial_state, "挡板现在合着，他刚把手机贴上感应区，后面没人排队。按提示音续写，不放背景音乐。"]
- topic: harvest
  answer: "拖拉机正在驶近。"
  alternatives: ["拖拉机正在远去。"]
  leak:
    - [side_effect, "依照音量变化生成视频，田埂上那台机器在画面里越来越大。"]
    - [direction, "让拖拉机随着声音朝我们开过来。"]
  clean:
    - [minimal_pair, "依照音量变化生成视频，田埂上那台机器的大小要符合透视。"]
    - [other_role, "近处是麦垛，远处是村庄，让逆光里的拖拉机随着声音开动。"]
- topic: gift_wrapping
  answer: "她选了最小的盒子。"
  alternatives: ["她选了最大的盒子。", "她选了中号的盒子。"]
  leak:
    - [order, "三个盒子从大到小排开，她照语音拿走排在末尾的那个。"]
    - [implication, "听指令选盒子，留在桌上的两个都比她手里的大。"]
  clean:
    - [minimal_pair, "三个盒子从大到小排开，她照语音拿走被点到的那个。"]
    - [other_role, "家里最小的妹妹听指令选盒子，另外两个留在大桌子上。"]
