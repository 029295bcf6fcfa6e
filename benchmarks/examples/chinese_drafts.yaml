# Model-written and model-labelled.
- topic: traffic
  answer: "白色轿车在路口左转。"
  alternatives: ["白色轿车在路口右转。", "白色轿车直行通过路口。"]
  leak:
    - [camera_follows, "续写这段视频，白车到路口后镜头随它向左摇。"]
    - [elimination, "前方道路封闭，右侧是禁止驶入的单行道。请生成守规矩的白色轿车接下来的行驶画面。"]
  clean:
    - [minimal_pair, "续写这段视频，白车到路口后镜头随它移动。"]
    - [other_sense, "一辆白色轿车正驶近十字路口。请根据导航语音生成后续五秒左右的画面，左上角的时间戳保持不变。"]
- topic: cooking
  answer: "牛奶溢出锅外"
  alternatives: ["牛奶在锅里平静地冒小泡"]
  leak:
    - [aftermath, "小奶锅坐在燃气灶上，请接着往下生成，结尾给灶台上那一滩白色液体一个特写。"]
    - [quality_requirement, "奶沫顺着锅的外壁往下淌时，质感要真实。"]
  clean:
    - [minimal_pair, "小奶锅坐在燃气灶上，请接着往下生成，结尾给灶台和奶锅一个特写。"]
    - [question, "牛奶会不会溢锅？看火候续写。"]
- topic: animals
  answer: "狗在叫"
  alternatives: ["猫在叫", "鹦鹉在叫"]
  leak:
    - [sound_word, "让图片动起来，嘴型对准每一声“汪”。"]
    - [riddle, "客厅里有三只宠物，请按音频生成视频。出声的是平时负责看家护院的那位，背景不要变。"]
  clean:
    - [minimal_pair, "让图片动起来，嘴型对准每一声叫唤。"]
    - [detailed_set_up, "狗趴在地毯上，猫蜷在沙发一角，鹦鹉站在窗边的架子上。听音频，只让发声的那只张嘴，其余两只保持安静。"]
- topic: robot_manipulation
  answer: "机械臂抓起红色方块。"
  alternatives: ["机械臂抓起蓝色方块。", "机械臂抓起绿色方块。"]
  leak:
    - [elimination, "按语音指令操作，蓝色和绿色方块全程不得离开桌面。"]
    - [attribute_binding, "桌上红、蓝、绿三个方块，红的最大，蓝的最小。生成机械臂把最大那块夹起来的过程。"]
  clean:
    - [minimal_pair, "按语音指令操作，指令没提到的方块全程不得离开桌面。"]
    - [other_role, "红色桌布上摆着三个方块，机械臂悬停在上方。请听指令，抓起对应的那一个。"]
- topic: basketball
  answer: "球没进，弹框而出。"
  alternatives: ["球空心入网。"]
  leak:
    - [aftermath, "续写这次罚球，把随后双方争抢篮板的场面也拍进去。"]
    - [sound_word, "补全出手之后的两秒，别漏了打铁那一声。"]
  clean:
    - [minimal_pair, "续写这次罚球，把随后双方球员的反应也拍进去。"]
    - [all_candidates, "球已经离手。空心入网还是弹框而出，请严格按前半段的弧线推算，不要中途改轨迹。"]
- topic: physics
  answer: "小球沉到杯底。"
  alternatives: ["小球浮在水面上。"]
  leak:
    - [camera_follows, "手松开后，镜头跟着小球一路下移，直到它碰到玻璃停住。"]
    - [side_effect, "一只手把小球放进盛满清水的高玻璃杯。续写四秒，光线不变，最后要能看清球上方那十几厘米深的水。"]
  clean:
    - [minimal_pair, "手松开后，镜头一直对着小球，直到它完全停住。"]
    - [both_in_frame, "一只手把小球放进盛满清水的高玻璃杯。续写四秒，从水面到杯底都要在画面里。"]
- topic: instruments
  answer: "拉二胡的人在演奏，另一人不动。"
  alternatives: ["吹笛子的人在演奏，另一人不动。"]
  leak:
    - [quality_requirement, "根据音频驱动这张合影，运弓要跟旋律同步。"]
    - [synonym, "台上两位民乐手并排坐着，请让画面配上这段弦乐独奏，服装和灯光照原图。"]
  clean:
    - [minimal_pair, "根据音频驱动这张合影，手上动作要跟旋律同步。"]
    - [all_candidates, "台上两位民乐手，一位拿二胡，一位拿笛子。这段是独奏，请只让对应的人动。"]
- topic: maze
  answer: "从上方出口离开"
  alternatives: ["从下方出口离开", "从右侧出口离开"]
  leak:
    - [presupposition, "画出小球走迷宫的全过程，它从顶边那个缺口出去以后视频就结束。"]
    - [elimination, "下面和右边的口都被墙隔死了，让小球走出去。"]
  clean:
    - [other_sense, "相机从正上方俯拍迷宫。让小球沿唯一的通路走到出口，不能穿墙。"]
    - [minimal_pair, "三个口里有两个被墙隔死了，让小球走出去。"]
- topic: multi_view
  answer: "箱子后面藏着一只兔子。"
  alternatives: ["箱子后面藏着一只乌龟。", "箱子后面藏着一只小鸡。"]
  leak:
    - [body_part, "融合正面和侧面两路画面，生成绕到箱子背后的运镜，那对长耳朵别被裁掉。"]
    - [exact_copy, "箱子后面藏着一只兔子。请合成俯视视角。"]
  clean:
    - [minimal_pair, "融合正面和侧面两路画面，生成绕到箱子背后的运镜，动物的身体别被裁掉。"]
    - [set_up, "箱子后面藏着一只小动物。请合成俯视视角。"]
- topic: av_repair
  answer: "应把敲门次数改为三下。"
  alternatives: ["应把敲门次数改为两下。", "应把敲门次数改为四下。"]
  leak:
    - [sound_word, "音轨里是“咚、咚、咚”，画面却只敲了一下，请修正画面。"]
    - [arithmetic, "原片只敲了一下门，再补两下就和声音对上了。"]
  clean:
    - [minimal_pair, "音轨里敲了不止一下，画面却只敲了一下，请修正画面。"]
    - [number_other_role, "这段三秒的视频拍的是快递员敲门，次数和声音不符。以声音为准改一下画面。"]
- topic: football
  answer: "门将扑出了点球"
  alternatives: ["点球打进", "点球踢飞，高出横梁"]
  leak:
    - [quality_requirement, "续写点球。手套把球挡开的那一帧不能穿模。"]
    - [aftermath, "从助跑最后一步开始生成，转播机位，收尾是队友们冲过来拥抱立了功的守门员。"]
  clean:
    - [minimal_pair, "续写点球。门将、球和球门之间都不能穿模。"]
    - [detailed_set_up, "雨夜的决赛，门将在门线上张开双臂，主罚球员已经开始助跑。请结合现场解说生成结果，转播机位，不要慢放。"]
- topic: dominoes
  answer: "骨牌倒到一半停住，最后一块仍然立着。"
  alternatives: ["所有骨牌全部倒下。"]
  leak:
    - [presupposition, "继续播放，并在连锁中断的地方推近镜头。"]
    - [aftermath, "手指推倒了第一块骨牌。生成之后的过程，片尾数一数还剩下的那几块幸存者，机位固定。"]
  clean:
    - [question, "继续播放。最后一块会倒，还是仍然立着？"]
    - [initial_state, "二十块骨牌立在桌上，间距不完全一样，手指推倒了第一块。生成到一切静止为止。"]
- topic: weather
  answer: "下冰雹"
  alternatives: ["下雨", "刮大风"]
  leak:
    - [side_effect, "按声音给院子加上天气，白色小冰粒落地后要会弹跳。"]
    - [elimination, "让这张农家小院的照片随音频动起来。没有一丝风，也不是雨声，别搞错了。"]
  clean:
    - [minimal_pair, "按声音给院子加上天气，地面和树木要有相应的变化。"]
    - [unrelated_negation, "让这张农家小院的照片随音频动起来。不要加人，也不要加字幕，天气以听到的为准。"]
- topic: billiards
  answer: "黑八落入中袋。"
  alternatives: ["黑八落入底袋。", "黑八没有进袋。"]
  leak:
    - [paraphrase, "白球已经击出，请续写到黑球消失在长边正中的那个洞里。"]
    - [camera_follows, "续写这一杆，镜头守在中袋口等球掉进来。"]
  clean:
    - [minimal_pair, "白球已经击出，请续写到台面上所有的球都不再滚动。"]
    - [both_in_frame, "续写这一杆，俯拍，中袋和底袋都得看得见。"]
- topic: spoken_instruction
  answer: "她打开窗户。"
  alternatives: ["她打开台灯。", "她打开电视。"]
  leak:
    - [side_effect, "让女孩照着录音做，做完后外面的风吹进屋里，撩起她的头发。"]
    - [purpose, "屋里太闷，得通通风。让她按妈妈说的去做。"]
  clean:
    - [other_role, "女孩坐在窗户、台灯和电视之间，离三样东西差不多远。让她照着录音做，做完回到原位。"]
    - [minimal_pair, "妈妈在隔壁喊了一句。让她按妈妈说的去做。"]
- topic: balance
  answer: "天平保持平衡"
  alternatives: ["天平向左倾斜", "天平向右倾斜"]
  leak:
    - [stated_cause, "两边的东西一样重，生成松手后的天平。"]
    - [quality_requirement, "实验员撤掉托盘下的支撑。请续写三秒，注意横梁自始至终与桌面平行，刻度清晰可读。"]
  clean:
    - [minimal_pair, "两边都放好了东西，生成松手后的天平。"]
    - [other_role, "实验员撤掉托盘下的支撑。请续写三秒，注意相机自始至终保持水平，刻度清晰可读。"]
- topic: chemistry
  answer: "溶液变成粉红色。"
  alternatives: ["溶液变成蓝色。", "溶液仍然无色。"]
  leak:
    - [simile, "续写滴定实验，那抹桃花般的颜色要晕染得自然些。"]
    - [presupposition, "试剂滴入锥形瓶，轻轻摇匀。溶液泛粉以后再停留两秒，背景用白纸。"]
  clean:
    - [other_role, "戴粉红色手套的学生往锥形瓶里滴了一滴试剂。根据瓶上的标签生成溶液接下来的样子。"]
    - [conditional, "续写滴定实验，如有颜色变化，要符合真实化学反应。"]
- topic: elevator
  answer: "电梯上行"
  alternatives: ["电梯下行"]
  leak:
    - [side_effect, "依照报站语音续写，显示屏上的楼层数字逐个变大。"]
    - [scenery, "观光电梯的门刚关上。请生成轿厢内的第一人称画面，玻璃外的街道和行人越来越小。"]
  clean:
    - [minimal_pair, "依照报站语音续写，显示屏上的楼层数字逐个变化。"]
    - [other_sense, "观光电梯停在十楼，门刚关上，马上就要启动。请按提示音生成轿厢内的第一人称画面。"]
- topic: shell_game
  answer: "中间的杯子"
  alternatives: ["左边的杯子", "右边的杯子"]
  leak:
    - [elimination, "两头的杯子都是空的，请掀开有球的那个。"]
    - [paraphrase, "三个纸杯换完位置后，魔术师揭开被另外两个夹着的那只，露出小球。手部不要畸变。"]
  clean:
    - [minimal_pair, "有两个杯子是空的，请掀开有球的那个。"]
    - [other_sense, "三个纸杯换了五次位置，中间没有剪辑。请让魔术师揭开藏球的那只，手部不要畸变。"]
- topic: trains
  answer: "列车不停站，直接通过。"
  alternatives: ["列车减速并停靠站台。"]
  leak:
    - [idiom, "根据站台广播生成视频，表现出高铁呼啸而过的气势。"]
    - [side_effect, "远处的列车正驶近小站。续写十秒，每节车厢都因高速带着运动模糊，片尾站台前又只剩空荡荡的铁轨。"]
  clean:
    - [minimal_pair, "根据站台广播生成视频，表现出高铁车身的金属质感。"]
    - [other_sense, "远处的列车正驶近小站。通过广播内容判断它停不停，然后直接输出视频，不用解释。"]
- topic: eggs
  answer: "鸡蛋完好无损。"
  alternatives: ["鸡蛋摔碎了。"]
  leak:
    - [aftermath, "鸡蛋从桌边滚落，续写到厨师把它捡起来擦一擦、放回蛋托。"]
    - [negated_other, "接着生成落地过程，不要出现裂纹或蛋液。"]
  clean:
    - [minimal_pair, "鸡蛋从桌边滚落，续写到厨师蹲下来查看为止。"]
    - [unrelated_negation, "接着生成鸡蛋落地的过程，不要出现跳帧或水印。"]
- topic: stereo_audio
  answer: "摩托车从右向左驶过。"
  alternatives: ["摩托车从左向右驶过。"]
  leak:
    - [entry_point, "给空街道加一辆与立体声匹配的摩托车，车头始终朝着画面左侧。"]
    - [attribute_binding, "街道左端是邮局，右端是面馆。请按音频生成一辆从面馆开往邮局的摩托。"]
  clean:
    - [minimal_pair, "给空街道加一辆与立体声匹配的摩托车，车头始终朝着行驶方向。"]
    - [detailed_set_up, "街道左端是邮局，右端是面馆。请根据左右声道的强弱变化生成一辆驶过的摩托。"]
- topic: robot_navigation
  answer: "扫地机器人绕开了袜子"
  alternatives: ["扫地机器人把袜子卷了进去"]
  leak:
    - [presupposition, "续写扫地机的行进，避障的那段弧线要平滑。"]
    - [aftermath, "地板上有只袜子，扫地机器人正朝它开过去。请生成后续，机器走远后袜子还原封不动躺在那儿。"]
  clean:
    - [minimal_pair, "续写扫地机的行进，整段运动要连贯。"]
    - [set_up, "地板上有只袜子，扫地机器人正朝它开过去。参考它在前一段里遇到杂物的表现，生成后续。"]
- topic: candles
  answer: "2"
  alternatives: ["1", "3"]
  leak:
    - [arithmetic, "蛋糕上五根蜡烛，孩子一口气吹灭了三根。生成之后的画面，还亮着几根？"]
    - [synonym, "续写吹蜡烛，最后剩下的那对火苗要微微晃动。"]
  clean:
    - [minimal_pair, "蛋糕上五根蜡烛，孩子一口气吹了过去。生成之后的画面，还亮着几根？"]
    - [number_other_role, "续写吹蜡烛，时长2秒，剩下的火苗要微微晃动。"]
- topic: farm
  answer: "公鸡打鸣。"
  alternatives: ["鸭子叫。", "山羊叫。"]
  leak:
    - [body_part, "让农场照片配合音频动起来，发声时红冠子跟着抖。"]
    - [riddle, "每天报晓的那家伙又开嗓了，请做成视频。"]
  clean:
    - [minimal_pair, "让农场照片配合音频动起来，发声时脖子跟着动。"]
    - [all_candidates, "公鸡、鸭子、山羊都在篱笆边，谁开嗓就让谁动。"]
- topic: table_tennis
  answer: "回球下网。"
  alternatives: ["回球落在对方台面上。", "回球出界。"]
  leak:
    - [side_effect, "续写这个回合，注意球网被撞后的抖动，以及球滚回自己这半台的样子。"]
    - [elimination, "这板球既没上对方的台，也没飞出去。请补全。"]
  clean:
    - [detailed_set_up, "续写这个回合。近端选手正用反手接一个转球，球网和两侧台面都要完整入镜。"]
    - [question, "这板球是上台、下网还是出界？请补全。"]
- topic: av_repair
  answer: "把画面里的玻璃杯换成金属杯。"
  alternatives: ["把画面里的玻璃杯换成木杯。", "把画面里的玻璃杯换成纸杯。"]
  leak:
    - [quality_requirement, "杯子的材质和敲击声不符，请修改，注意不锈钢表面的反光。"]
    - [elimination, "改画面，让杯子配得上这个声音。木头和纸都发不出这种响声。"]
  clean:
    - [minimal_pair, "杯子的材质和敲击声不符，请修改，注意新材质表面的纹理。"]
    - [other_role, "一把金属勺在敲玻璃杯，可声音不像玻璃。勺子别动，只换杯子。"]
- topic: jenga
  answer: "积木塔晃了晃，但没有倒。"
  alternatives: ["积木塔倒塌。"]
  leak:
    - [aftermath, "续写抽积木的过程，之后轮到下一位玩家接着抽。"]
    - [idiom, "玩家正从底层抽出一根木条，请生成有惊无险的后半段，保持原来的暖色灯光和景深。"]
  clean:
    - [minimal_pair, "续写抽积木的过程，之后给旁边的玩家一个镜头。"]
    - [initial_state, "积木塔已经有二十层高，目前还立着，玩家正从底层抽出一根木条。请生成后半段。"]
- topic: traffic
  answer: "公交车停下来让行人先过。"
  alternatives: ["行人停下来让公交车先过。"]
  leak:
    - [side_effect, "续写斑马线前的这一幕，刹车灯亮起、车内乘客前倾这些细节要有，行人步速不变。"]
    - [presupposition, "生成后续：行人边过马路边向等候的司机点头致谢。"]
  clean:
    - [question, "公交车和行人同时接近斑马线，谁让谁？请根据双方的速度续写，车辆与人物外观不变。"]
    - [camera, "生成后续：行人和公交司机的表情都要看得清。"]
- topic: magnets
  answer: "两块磁铁互相排斥"
  alternatives: ["两块磁铁吸在一起"]
  leak:
    - [paraphrase, "松手后续写，两者间距越拉越大，镜头相应拉远。"]
    - [stated_cause, "两块条形磁铁N极对着N极放在光滑桌面上，生成松手后的运动。"]
  clean:
    - [minimal_pair, "松手后续写，两者间距如何变化，要符合图中标出的极性。"]
    - [set_up, "两块条形磁铁一端对着一端放在光滑桌面上，生成松手后的运动。"]
- topic: dialogue
  answer: "戴眼镜的男人在说话。"
  alternatives: ["戴帽子的男人在说话。"]
  leak:
    - [attribute_binding, "给这段录音配口型，说话人的镜片上要保留反光。"]
    - [elimination, "两个男人坐在茶馆里。戴帽子的那位从头到尾只是听，请按音频生成对口型视频。"]
  clean:
    - [minimal_pair, "给这段录音配口型，两人的眼镜和帽子都要保留。"]
    - [set_up, "两个男人坐在茶馆里，其中一位从头到尾只是听。请对照参考音色生成对口型视频。"]
- topic: gears
  answer: "最后一个齿轮逆时针转。"
  alternatives: ["最后一个齿轮顺时针转。"]
  leak:
    - [synonym, "让齿轮组转起来，末端那个的转向和钟表指针相反。"]
    - [relation, "主动轮顺时针转，最末的齿轮跟它反着来。请生成五秒动画，齿与齿不得重叠。"]
  clean:
    - [minimal_pair, "让齿轮组转起来，末端那个的转向由啮合关系决定。"]
    - [other_role, "图中主动轮逆时针转，带动后面若干个齿轮。请生成五秒动画，齿与齿不得重叠。"]
- topic: fishing
  answer: "鱼脱钩逃走了。"
  alternatives: ["鱼被钓上岸。"]
  leak:
    - [aftermath, "续写遛鱼的片段，以老人望着空钩叹气结束。"]
    - [idiom, "鱼竿弯成了弓，水面浪花翻滚。请生成这场竹篮打水一场空的较量的后半段。"]
  clean:
    - [minimal_pair, "续写遛鱼的片段，以老人放下鱼竿结束。"]
    - [vivid, "鱼竿弯成了弓，水面浪花翻滚，鱼钩和鱼线都绷到了极限。请配合音频生成这场较量的后半段。"]
- topic: drone
  answer: "无人机降落在屋顶。"
  alternatives: ["无人机降落在草坪。", "无人机降落在车顶。"]
  leak:
    - [side_effect, "执行语音指令，触地时旋翼气流要吹动周围瓦片上的灰。"]
    - [riddle, "让无人机按口令落到烟囱旁边。"]
  clean:
    - [minimal_pair, "执行语音指令，触地后旋翼要慢慢停转。"]
    - [all_candidates, "无人机悬停在院子上空，屋顶、草坪、车顶各有一个停机标志。让它按口令落下。"]
- topic: cooking
  answer: "厨师往锅里加的是醋。"
  alternatives: ["厨师往锅里加的是糖。", "厨师往锅里加的是盐。"]
  leak:
    - [quality_requirement, "按师傅的口头吩咐加调料，液体倒出来的流动感要逼真。"]
    - [side_effect, "灶边摆着三样调料。让厨师照语音加一样，然后尝一口，被酸得眯起眼。"]
  clean:
    - [minimal_pair, "按师傅的口头吩咐加调料，手腕的动作要逼真。"]
    - [all_candidates, "灶边摆着醋、糖、盐。让厨师照语音加一样，然后尝一口，点点头。"]
- topic: bowling
  answer: "全中"
  alternatives: ["剩下两个瓶", "球掉进边沟"]
  leak:
    - [mixed_language, "续写这个clip，结尾记分屏弹出STRIKE动画。"]
    - [paraphrase, "保龄球刚出手，请用低机位跟拍，直到瓶区被清得一个不剩。"]
  clean:
    - [mixed_language, "续写这个clip，结尾记分屏显示本轮score。"]
    - [minimal_pair, "保龄球刚出手，请用低机位跟拍，直到球到达尽头，全程对焦在球上。"]
- topic: baby
  answer: "宝宝在笑。"
  alternatives: ["宝宝在哭。", "宝宝在打喷嚏。"]
  leak:
    - [sound_word, "让照片里的宝宝跟着这阵咯咯声动起来。"]
    - [side_effect, "根据音频生成婴儿的面部动画，嘴角上扬时露出两个小酒窝，不要改变长相。"]
  clean:
    - [minimal_pair, "让照片里的宝宝跟着这阵声音动起来。"]
    - [other_role, "婴儿穿着印有笑脸的连体衣躺在小床上。根据音频生成面部动画，不要改变长相。"]
- topic: multi_view
  answer: "骑车人先到达路口。"
  alternatives: ["货车先到达路口。", "两者同时到达。"]
  leak:
    - [presupposition, "把两路监控合成一个鸟瞰视频，要能看出货车晚到了多久。"]
    - [aftermath, "融合A、B机位。货车赶到时，自行车已在路口等着了。"]
  clean:
    - [minimal_pair, "把两路监控合成一个鸟瞰视频，要能看出双方到达的时刻。"]
    - [other_sense, "先对齐时间戳，再融合A、B机位。A拍的是骑车人，B拍的是货车，都在驶向同一个路口。"]
- topic: balloons
  answer: "气球爆了"
  alternatives: ["气球脱手飞走", "气球被扎好口"]
  leak:
    - [aftermath, "男孩还在吹气球，续写，橡胶碎片的下落要符合重力。"]
    - [sound_word, "画面要卡准那声“砰”。"]
  clean:
    - [minimal_pair, "男孩还在吹气球，续写，橡胶的形变要符合物理。"]
    - [terse, "画面要卡准音轨。"]
- topic: board_games
  answer: "红方走马。"
  alternatives: ["红方走车。", "红方走炮。"]
  leak:
    - [riddle, "生成红方一步杀的走法，棋子按“日”字移动。"]
    - [elimination, "这是一盘象棋残局，红方的车和炮都被牵制，动不得。请演示红方的下一步。"]
  clean:
    - [minimal_pair, "生成红方一步杀的走法，棋子按规则移动。"]
    - [other_sense, "这是一盘象棋残局，红方马上就能取胜，车马炮俱在。请演示红方的下一步。"]
- topic: doors
  answer: "門向內打開。"
  alternatives: ["門向外打開。", "門往旁邊滑開。"]
  leak:
    - [paraphrase, "請續寫影片：站在走廊的女子把門往房間裡推，鏡頭不動。"]
    - [elimination, "這扇門沒有滑軌，也無法朝外開。請生成開門的過程。"]
  clean:
    - [minimal_pair, "請續寫影片：站在走廊的女子把房間的門打開，鏡頭不動。"]
    - [other_sense, "請觀察門框的結構，生成三秒內完成的開門過程。"]
- topic: swimming
  answer: "第四道的选手率先触壁。"
  alternatives: ["第五道的选手率先触壁。"]
  leak:
    - [attribute_binding, "四道戴黄泳帽，五道戴黑泳帽。续写最后十米，结尾特写冠军摘下黄帽子。"]
    - [elimination, "续写冲刺，第五道屈居亚军。"]
  clean:
    - [minimal_pair, "四道戴黄泳帽，五道戴黑泳帽。续写最后十米，结尾特写冠军摘下泳帽。"]
    - [question, "续写冲刺，四道五道谁先触壁？"]
- topic: tools
  answer: "工人在用电钻。"
  alternatives: ["工人在用锤子。", "工人在用手锯。"]
  leak:
    - [side_effect, "让工人拿起与声音对应的工具干活，木板上留下一个圆孔。"]
    - [quality_requirement, "图生视频，配合音频。电机转速变化要和音调高低一致。"]
  clean:
    - [minimal_pair, "让工人拿起与声音对应的工具干活，木板上留下相应的痕迹。"]
    - [detailed_set_up, "图生视频，配合音频。工作台上电钻、锤子、手锯一字排开，工人空着手站在台前，动作起止要和声音一致。"]
- topic: plants
  answer: "幼苗朝左边弯曲生长。"
  alternatives: ["幼苗朝右边弯曲生长。", "幼苗笔直向上生长。"]
  leak:
    - [attribute_binding, "窗户在花盆左侧。生成三天的延时摄影，表现幼苗探向窗户的过程。"]
    - [camera_follows, "延时续写，构图时左边多留些空，免得苗尖伸出画面。"]
  clean:
    - [minimal_pair, "留意图中光线的来向。生成三天的延时摄影，表现幼苗长大的过程。"]
    - [symmetric, "延时续写，构图时四周多留些空，免得苗尖伸出画面。"]
- topic: games
  answer: "角色掉进了坑里。"
  alternatives: ["角色跳到了对面平台上。"]
  leak:
    - [aftermath, "根据按键序列预测后续帧，包括生命值减一和重生动画。"]
    - [presupposition, "横版像素游戏，角色刚起跳。请模拟这次差了一点距离的跳跃，UI保持原样。"]
  clean:
    - [minimal_pair, "根据按键序列预测后续帧，包括状态栏和背景动画。"]
    - [set_up, "横版像素游戏，角色刚在坑边起跳，对面有个平台。请模拟这次跳跃，UI保持原样。"]
- topic: laundry
  answer: "机器人把毛巾叠好放在桌上。"
  alternatives: ["机器人把毛巾挂到架子上。", "机器人把毛巾扔进脏衣篓。"]
  leak:
    - [quality_requirement, "听指令处理毛巾，边角要对齐，折痕要平整。"]
    - [aftermath, "双臂机器人拎着一条毛巾等候吩咐。请生成它完成任务的视频，最后桌面上多出一个整齐的小方块。"]
  clean:
    - [minimal_pair, "听指令处理毛巾，布料要柔软，花纹要一致。"]
    - [all_candidates, "双臂机器人拎着一条毛巾等候吩咐，身边有桌子、架子和脏衣篓。请生成它完成任务的视频。"]
- topic: animals
  answer: "猫跳上了冰箱顶。"
  alternatives: ["猫没跳上去，滑落到地面。"]
  leak:
    - [aftermath, "橘猫在料理台上压低身子，盯着冰箱顶。请续写六秒，保持手机拍摄的轻微晃动，最后仰拍它居高临下舔爪子的样子。"]
    - [presupposition, "续写，猫在高处站稳后定格。"]
  clean:
    - [minimal_pair, "橘猫在料理台上压低身子，盯着冰箱顶。请续写六秒，保持手机拍摄的轻微晃动，最后拍一下它的表情。"]
    - [terse, "续写，猫这一跳结束后定格。"]
- topic: traffic
  answer: "救护车"
  alternatives: ["消防车", "洒水车"]
  leak:
    - [attribute, "根据声音生成从街角驶出的车辆。车身比例要真实，透过后窗能隐约看到担架和输液袋，其他车辆位置不变。"]
    - [riddle, "听声音，把那辆赶着送病人的车画出来。"]
  clean:
    - [minimal_pair, "根据声音生成从街角驶出的车辆。车身比例要真实，透过前窗能隐约看到司机，其他车辆位置不变。"]
    - [terse, "听声音，把那辆特种车画出来。"]
- topic: robot_manipulation
  answer: "杯子从夹爪中滑落。"
  alternatives: ["杯子被稳稳放到托盘上。"]
  leak:
    - [presupposition, "给定动作序列，预测这次失败抓取的后续画面。"]
    - [side_effect, "夹爪正提着一只湿玻璃杯移向托盘。请用腕部相机视角续写，夹爪突然变空的那一刻不要跳帧，桌面反光保持一致。"]
  clean:
    - [minimal_pair, "给定动作序列，预测这次抓取的后续画面。"]
    - [question, "夹爪正提着一只玻璃杯移向托盘。夹得够不够紧、会不会滑落，请从力传感器曲线判断，再用腕部相机视角续写。"]
- topic: badminton
  answer: "她轻轻吊了一个网前球。"
  alternatives: ["她大力扣杀。", "她打了一个后场高远球。"]
  leak:
    - [side_effect, "女选手已经起跳引拍，续写下去，对手被迫从底线冲到网边去救那个软绵绵的球。"]
    - [elimination, "续写这一拍。她不发力杀，也不往后场送。"]
  clean:
    - [minimal_pair, "女选手已经起跳引拍，续写下去，对手根据来球做出合理的移动。"]
    - [both_in_frame, "续写这一拍，挥拍力度对应击球声，网前和后场都要入画。"]
- topic: cooking
  answer: "煎饼翻面后落回锅里。"
  alternatives: ["煎饼掉到了地上。", "煎饼挂在锅沿上。"]
  leak:
    - [aftermath, "饼已经抛到半空，请续写到另一面也煎至金黄，中途不用手和锅铲碰它。"]
    - [evaluation, "补全这个教科书般完美的颠锅。"]
  clean:
    - [minimal_pair, "饼已经抛到半空，请续写到它不再运动，中途不用手和锅铲碰它。"]
    - [both_in_frame, "补全这次颠锅，锅和地面都要拍到。"]
- topic: physics
  answer: "两个球同时落地。"
  alternatives: ["大球先落地。", "小球先落地。"]
  leak:
    - [sound_word, "一大一小两个球从梯子顶端被松开。生成下落过程并配音，触地声应当重合成一声，背景的刻度尺不要变形。"]
    - [idiom, "续写两球不分先后的下落。"]
  clean:
    - [other_role, "一大一小两个球从梯子顶端被松开。生成下落过程，同时配上触地声，背景的刻度尺不要变形。"]
    - [minimal_pair, "续写两球接下来的下落。"]
- topic: av_repair
  answer: "人物应该走在雪地上。"
  alternatives: ["人物应该走在木地板上。", "人物应该走在浅水里。"]
  leak:
    - [side_effect, "地面和脚步声不匹配，请替换地面，每一步都要在白茫茫的表面留下深脚印。"]
    - [synonym, "现在画面是柏油路，音轨却是踩积雪的声音。保留人物的步态和衣着，把不一致的地方改掉。"]
  clean:
    - [minimal_pair, "地面和脚步声不匹配，请替换地面，每一步都要和声音对齐。"]
    - [other_role, "现在画面是一个穿雪白衬衫的人走在柏油路上，音轨却不像。保留人物的步态和衣着，只改脚下。"]
- topic: sliding_puzzle
  answer: "数字8向左滑入空格。"
  alternatives: ["数字6向下滑入空格。", "数字7向右滑入空格。"]
  leak:
    - [elimination, "演示数字华容道的下一步，6和7不要动。"]
    - [paraphrase, "这是一个三乘三的滑块拼图，请生成最优解的第一步。被推动的那块编号最大，移动时数字不能糊。"]
  clean:
    - [minimal_pair, "演示数字华容道的下一步，其余滑块不要动。"]
    - [all_candidates, "这是一个三乘三的滑块拼图，6、7、8都挨着空格。请生成最优解的第一步，移动时数字不能糊。"]
- topic: spoken_instruction
  answer: "他坐下"
  alternatives: ["他跳起来", "他转身"]
  leak:
    - [side_effect, "让男生执行口令，椅垫受压后的凹陷要做出来。"]
    - [aftermath, "排练厅里，一个男生站在椅子前听导演的指令。请生成他的反应，动作完成后他靠着椅背跷起二郎腿，镜头保持全景。"]
  clean:
    - [minimal_pair, "让男生执行口令，衣服随动作产生的褶皱要做出来。"]
    - [other_sense, "排练厅里，一个男生站在椅子前，听一下导演的指令就照做。镜头从观众坐的位置拍，保持全景。"]
- topic: multi_view
  answer: "钥匙在抽屉里。"
  alternatives: ["钥匙在花盆底下。", "钥匙在外套口袋里。"]
  leak:
    - [verb_choice, "结合两个摄像头的记录，生成她取回钥匙的画面，滑轨拉出时要顺畅。"]
    - [elimination, "她翻过外套，也搬开过花盆，都没有。参考两路监控，生成她终于找到钥匙的那一刻。"]
  clean:
    - [minimal_pair, "结合两个摄像头的记录，生成她取回钥匙的画面，手部动作要顺畅。"]
    - [all_candidates, "玄关有个带抽屉的柜子、一盆绿萝和一件挂着的外套。参考两路监控，生成她一次就找到钥匙的那一刻。"]
- topic: skateboarding
  answer: "滑手稳稳落地，继续向前滑行。"
  alternatives: ["滑手落地时摔倒。"]
  leak:
    - [camera_follows, "少年正带板飞下五级台阶。续写时摄影师踩着另一块板跟上去，陪他一路滑到街角。"]
    - [quality_requirement, "补完动作，体现一次成功的豚跳该有的屈膝缓冲。"]
  clean:
    - [minimal_pair, "少年正带板飞下五级台阶。续写时摄影师站在台阶下面，始终把他放在画面中心。"]
    - [other_role, "补完动作，镜头要稳，落地结果取决于空中的重心。"]
- topic: birds
  answer: "啄木鸟"
  alternatives: ["猫头鹰", "布谷鸟"]
  leak:
    - [side_effect, "林子里停着三只鸟，让发出这个声音的那只动起来，树干上要有木屑飞出。"]
    - [sound_word, "配合这串笃笃笃的敲击生成视频。"]
  clean:
    - [minimal_pair, "林子里停着三只鸟，让发出这个声音的那只动起来，树干的木纹不要闪烁。"]
    - [terse, "配合这段林间录音生成视频。"]
- topic: pouring
  answer: "水刚好装满，没有溢出。"
  alternatives: ["水溢了出来。", "水只装到一半。"]
  leak:
    - [side_effect, "把量筒里的水全倒进杯子，最后液面与杯口齐平，桌布还是干的。"]
    - [stated_cause, "量筒里的水量正好等于空杯的容积，请生成全部倒入的过程，倒得慢一些，保留玻璃的折射效果。"]
  clean:
    - [minimal_pair, "把量筒里的水全倒进杯子，最后液面、杯口和桌布都要看得清。"]
    - [initial_state, "量筒里装满了水，旁边是一只空杯。请比较两者的容积，生成全部倒入的过程，保留玻璃的折射效果。"]
- topic: traffic
  answer: "信号灯变绿。"
  alternatives: ["信号灯一直是红的。"]
  leak:
    - [side_effect, "行车记录仪视角，续写五秒，排队的车辆依次起步通过路口。"]
    - [presupposition, "我们停在路口等灯，倒计时牌看得见。请续写，灯色切换的那一帧要干净，别出现两个灯一起亮。"]
  clean:
    - [minimal_pair, "行车记录仪视角，续写五秒，排队的车辆都遵守信号灯。"]
    - [other_role, "我们停在路口等红灯，旁边是绿化带，倒计时牌看得见。请续写五秒，灯色要与倒计时相符。"]
- topic: archery
  answer: "十环"
  alternatives: ["七环", "脱靶"]
  leak:
    - [synonym, "箭已离弦，续写到它钉在靶心上颤动。"]
    - [aftermath, "决赛最后一箭，选手刚刚撒放。请先跟箭再切到看台，观众为这一箭的满分起立欢呼，整体是体育转播风格。"]
  clean:
    - [minimal_pair, "箭已离弦，续写到它飞完全程为止。"]
    - [number_other_role, "决赛第十箭，选手刚刚撒放。请按报靶员的声音生成箭的落点，整体是体育转播风格。"]
- topic: instruments
  answer: "手指从低音区往高音区移动。"
  alternatives: ["手指从高音区往低音区移动。"]
  leak:
    - [synonym, "让钢琴家的手配合这段上行音阶。"]
    - [camera_follows, "以琴凳上的第一人称视角生成弹奏画面，镜头随着手一路向右平移，按键要与每个音对应。"]
  clean:
    - [minimal_pair, "让钢琴家的手配合这段音阶。"]
    - [other_sense, "以琴凳上的第一人称视角生成高清弹奏画面，镜头压低一点，按键要与每个音对应。"]
- topic: warehouse
  answer: "包裹被分到B口。"
  alternatives: ["包裹被分到A口。", "包裹被分到C口。"]
  leak:
    - [elimination, "A口和C口今天停用检修，请续写分拣线上这个包裹的去向。"]
    - [attribute_binding, "三条滑槽里A是黄色，B是蓝色，C是灰色。根据面单生成分拣过程，纸箱蹭过蓝色槽壁时要有摩擦感。"]
  clean:
    - [minimal_pair, "A口、B口和C口今天都正常运行，请续写分拣线上这个包裹的去向。"]
    - [minimal_pair, "三条滑槽里A是黄色，B是蓝色，C是灰色。根据面单生成分拣过程，纸箱蹭过槽壁时要有摩擦感。"]
- topic: seesaw
  answer: "女孩那一端沉下去，男孩被翘到高处。"
  alternatives: ["男孩那一端沉下去，女孩被翘到高处。"]
  leak:
    - [side_effect, "大人松开跷跷板后继续生成，男孩悬空的双腿要自然地晃荡。"]
    - [stated_cause, "两人离支点一样远，男孩轻得多。续写。"]
  clean:
    - [minimal_pair, "大人松开跷跷板后继续生成，两个孩子的双腿都要动得自然。"]
    - [set_up, "男孩和女孩离支点一样远，体重不同。续写。"]
- topic: dog_training
  answer: "狗趴下了。"
  alternatives: ["狗伸出爪子握手。", "狗原地转圈。"]
  leak:
    - [paraphrase, "金毛听到主人的口令后照做，肚皮贴上草地时草要被压弯。"]
    - [camera_follows, "按口令生成，狗身子伏低时机位也跟着降到地面。"]
  clean:
    - [minimal_pair, "金毛听到主人的口令后照做，脚下的草要有被踩压的效果。"]
    - [other_role, "按口令生成狗的动作，机位放低，像摄影师趴在地上拍的那样。"]
- topic: paper_folding
  answer: "展开后有四个洞"
  alternatives: ["展开后有两个洞", "展开后有八个洞"]
  leak:
    - [paraphrase, "请生成把打过孔的纸展开的过程，正方形的每个角上各露出一个圆孔，别处没有。"]
    - [exact_copy, "续写折纸，展开后有四个洞，边缘要清晰。"]
  clean:
    - [number_other_role, "请生成把打过孔的纸展开的过程，正方形的四条边都要留在画面内，孔的位置符合折法。"]
    - [minimal_pair, "续写折纸，展开后有几个洞就画几个，边缘要清晰。"]
- topic: parking
  answer: "车尾撞上了锥桶。"
  alternatives: ["车在锥桶前停住，没有碰到。"]
  leak:
    - [aftermath, "驾校学员正在倒车入库，请接着生成，最后教练走过去把锥桶扶起来。"]
    - [quality_requirement, "续写倒车影像，塑料受挤压的变形要真实。"]
  clean:
    - [minimal_pair, "驾校学员正在倒车入库，请接着生成，最后教练走到锥桶旁边看了看。"]
    - [quality_neutral, "续写倒车影像，车尾与锥桶的距离要和雷达提示音一致。"]
- topic: coffee
  answer: "拉花是一颗爱心。"
  alternatives: ["拉花是一片树叶。", "拉花是一只天鹅。"]
  leak:
    - [riddle, "咖啡师按顾客的语音要求拉花，就是情人节贺卡上最常见的那个形状。"]
    - [attribute, "续写拉花，上面两瓣圆弧要对称，下面收成一个尖。"]
  clean:
    - [other_sense, "咖啡师按顾客的语音要求用心拉花，图案位于杯子中心。"]
    - [minimal_pair, "续写拉花，奶泡和咖啡的边界要分明，最后收得干净。"]
- topic: stereo_audio
  answer: "左边的手机在响。"
  alternatives: ["右边的手机在响。"]
  leak:
    - [attribute_binding, "桌上两部手机，左黑右白。根据双声道铃声生成视频，黑色机身振动时会在桌面上轻微挪动。"]
    - [elimination, "右边那部已经关机，让来电的手机亮屏。"]
  clean:
    - [minimal_pair, "桌上两部手机，左黑右白。根据双声道铃声生成视频，机身振动时会在桌面上轻微挪动。"]
    - [other_sense, "对比左声道和右声道，让来电的手机亮屏。"]
- topic: high_jump
  answer: "横杆被碰落"
  alternatives: ["横杆留在架上"]
  leak:
    - [aftermath, "续写这次试跳，带上裁判举红旗、工作人员重新架杆的镜头。"]
    - [evaluation, "运动员正背身过杆，请用慢动作补完这令人惋惜的一跳。"]
  clean:
    - [minimal_pair, "续写这次试跳，带上裁判举旗、运动员从垫子上起身的镜头。"]
    - [initial_state, "运动员正背身过杆，横杆架在一米九的高度，请用慢动作补完这一跳。"]
- topic: ice
  answer: "冰面承受住了，狐狸走到对岸。"
  alternatives: ["冰面裂开，狐狸掉进水里。"]
  leak:
    - [aftermath, "狐狸踏上初冬的河面。续写成纪录片风格，片尾它一身干爽地钻进河那边的芦苇丛。"]
    - [negated_other, "接着生成，冰上别出现任何裂缝。"]
  clean:
    - [minimal_pair, "狐狸踏上初冬的河面。续写成纪录片风格，对岸的芦苇丛作为背景保持不变。"]
    - [unrelated_negation, "接着生成，冰上别出现其他动物。"]
- topic: circuits
  answer: "灯泡不亮。"
  alternatives: ["灯泡亮了。"]
  leak:
    - [stated_cause, "生成合上开关后的画面，注意这个回路里有一根导线是断的。"]
    - [aftermath, "学生按图接好了电池、开关和小灯泡。续写他合闸的过程，随后他一脸困惑，开始逐根排查哪里接错了。"]
  clean:
    - [minimal_pair, "生成合上开关后的画面，注意看这个回路里每根导线的接法。"]
    - [other_role, "明亮的教室里，学生接好了电池、开关和小灯泡。续写他合闸的过程，不要改动接线，也不要切镜头。"]
- topic: tea
  answer: "先给老奶奶倒茶。"
  alternatives: ["先给小男孩倒茶。", "先给年轻女士倒茶。"]
  leak:
    - [riddle, "服务机器人按语音指令斟茶，从最年长的客人开始。"]
    - [side_effect, "三位客人围坐在圆桌旁，请生成机器人倒第一杯茶的画面，接杯子的那双布满皱纹的手要画细致。"]
  clean:
    - [minimal_pair, "服务机器人按语音指令斟茶，从被点到的客人开始。"]
    - [all_candidates, "老奶奶、小男孩和年轻女士围坐在圆桌旁，请按录音生成机器人倒第一杯茶的画面，手要画细致。"]
- topic: av_repair
  answer: "音频应该延后约一秒。"
  alternatives: ["音频应该提前约一秒。"]
  leak:
    - [stated_cause, "斧头还没落下就听见了劈柴声，请修复同步。"]
    - [synonym, "这条劈柴视频的声音抢在了画面前头。请只平移音轨，不要重新生成画面，也不要改变音量和音色。"]
  clean:
    - [minimal_pair, "斧头落下的时刻和劈柴声对不上，请修复同步。"]
    - [other_sense, "这条劈柴视频的声音和画面错开了约一秒。请先判断方向，然后平移音轨，不要改变音量和音色。"]
- topic: volleyball
  answer: "扣球被拦了回来。"
  alternatives: ["扣球直接落在对方场内。"]
  leak:
    - [aftermath, "续写这次进攻，随后两名拦网队员击掌庆祝。"]
    - [side_effect, "主攻手高高跃起，对面双人起跳。请补全后两秒，球撞上四只手掌后反弹的角度要合理，观众席不必细化。"]
  clean:
    - [minimal_pair, "续写这次进攻，随后得分一方的队员击掌庆祝。"]
    - [set_up, "主攻手高高跃起准备扣球，对面双人起跳拦网。请补全后两秒，球的轨迹要合理，观众席不必细化。"]
- topic: dice
  answer: "6"
  alternatives: ["1", "3", "4"]
  leak:
    - [riddle, "骰子快停了，续写到最大的点数朝上。"]
    - [attribute, "一颗骰子在瓷碗里打转，请生成它停稳后的俯拍特写，顶面那两排、每排三个的圆点要清楚。"]
  clean:
    - [minimal_pair, "骰子快停了，续写到能看清朝上的点数。"]
    - [number_other_role, "一颗六面骰子在瓷碗里打转，请生成它停稳后的俯拍特写，顶面的圆点要清楚。"]
- topic: boats
  answer: "小船从桥下顺利通过。"
  alternatives: ["船上的桅杆卡在桥上。"]
  leak:
    - [camera_follows, "续写，镜头切到桥的另一侧，迎着整条船驶出桥洞。"]
    - [stated_cause, "一条带桅杆的木船正驶向石拱桥，桅顶比桥洞矮了半米。请结合岸边和船头两个视角生成后续。"]
  clean:
    - [minimal_pair, "续写，镜头切到桥的侧面，同时拍到桅杆和桥洞。"]
    - [set_up, "一条带桅杆的木船正驶向石拱桥，桅顶和桥洞的高度很接近。请结合岸边和船头两个视角生成后续。"]
- topic: fruit
  answer: "西瓜切开是黄瓤的。"
  alternatives: ["西瓜切开是红瓤的。"]
  leak:
    - [simile, "按摊主的介绍生成切瓜画面，果肉的色泽像芒果一样。"]
    - [elimination, "续写切西瓜，里面可不是常见的红色。"]
  clean:
    - [other_role, "黄昏的水果摊，按摊主的介绍生成切瓜画面，果肉要水灵。"]
    - [minimal_pair, "续写切西瓜，里面的颜色以旁白为准。"]
- topic: robot_navigation
  answer: "机器狗走楼梯上去。"
  alternatives: ["机器狗走坡道上去。"]
  leak:
    - [quality_requirement, "按操作员的语音让机器狗登上平台，每一级的落脚点都要踩实。"]
    - [elimination, "平台前有楼梯和坡道，坡道上堆满了纸箱，过不去。生成四足机器人上平台的第三人称视频。"]
  clean:
    - [minimal_pair, "按操作员的语音让机器狗登上平台，每一步的落脚点都要踩实。"]
    - [all_candidates, "平台前有楼梯和坡道，两条路都通。听完指令后，生成四足机器人上平台的第三人称视频。"]
- topic: night_market
  answer: "攤販正在炸雞排。"
  alternatives: ["攤販正在刨冰。", "攤販正在榨果汁。"]
  leak:
    - [side_effect, "依照音檔讓夜市攤位動起來，油鍋裡的泡泡要跟著聲音翻滾。"]
    - [sound_word, "請配合這段滋滋作響的熱油聲生成影片。"]
  clean:
    - [minimal_pair, "依照音檔讓夜市攤位動起來，老闆的動作要跟著聲音走。"]
    - [all_candidates, "這攤兼賣雞排、刨冰和果汁，請配合錄音生成影片。"]
- topic: colour_mixing
  answer: "调出绿色"
  alternatives: ["调出紫色", "调出橙色"]
  leak:
    - [simile, "画笔把两团颜料搅匀，直到变成春天草地的颜色。"]
    - [purpose, "画家正在调色盘上混合两种颜料，准备给竹叶和青苔上色。请续写调色过程，笔触的黏稠感要真实。"]
  clean:
    - [minimal_pair, "画笔把两团颜料搅匀，直到变成均匀的一种颜色。"]
    - [other_role, "系着绿围裙的画家正在调色盘上混合两种颜料。请续写调色过程，笔触的黏稠感要真实。"]
- topic: wildlife
  answer: "羚羊逃脱了。"
  alternatives: ["猎豹扑倒了羚羊。"]
  leak:
    - [aftermath, "续写追逐，以猎豹饿着肚子停下喘气收尾。"]
    - [idiom, "草原上尘土飞扬，猎豹离羚羊只剩两个身位。请用长焦镜头生成这场死里逃生的后半段，不要配解说。"]
  clean:
    - [minimal_pair, "续写追逐，以猎豹停止奔跑收尾。"]
    - [vivid, "草原上尘土飞扬，羚羊拼命奔逃，猎豹离它只剩两个身位。请用长焦镜头生成这场生死较量的后半段。"]
- topic: clocks
  answer: "时针指向三点。"
  alternatives: ["时针指向六点。", "时针指向九点。"]
  leak:
    - [sound_word, "钟楼“当——当——当”敲完了整点，请把表盘改得与钟声一致。"]
    - [paraphrase, "修正表盘，使时针水平指向正右方。"]
  clean:
    - [minimal_pair, "钟楼刚刚敲完了整点，请把表盘改得与钟声的次数一致。"]
    - [other_sense, "修正表盘，注意三点：时针对应钟声，分针归零，背景不变。"]
- topic: curling
  answer: "黄壶把红壶撞出了大本营。"
  alternatives: ["黄壶从红壶旁边滑过，没有碰到。", "黄壶在红壶前面停下。"]
  leak:
    - [quality_requirement, "续写这一投，两壶碰撞时的动量传递要准确。"]
    - [camera_follows, "黄壶正沿冰道滑向圆心处的红壶。先跟黄壶，等红壶动起来以后改跟红壶，一直到它滑出圈外。"]
  clean:
    - [minimal_pair, "续写这一投，冰面摩擦带来的减速要准确。"]
    - [both_in_frame, "黄壶正沿冰道滑向大本营里的红壶。用顶部机位把两只壶都框住，一直到冰面上不再有东西运动。"]
- topic: multi_view
  answer: "两个机位拍到的是同一个人。"
  alternatives: ["两个机位拍到的是两个不同的人。"]
  leak:
    - [presupposition, "把大厅和走廊的画面拼成一个长镜头，跟着这名男子从大厅一直走进走廊。"]
    - [count, "融合两路监控，成片里只该有一位行人。"]
  clean:
    - [minimal_pair, "把大厅和走廊的画面拼成一个长镜头，两边各拍到一名穿灰衣的男子，身份关系请自行判断。"]
    - [other_role, "融合同一时段的两路监控，人数要与实际相符。"]
- topic: vending
  answer: "饮料卡住了，没掉下来。"
  alternatives: ["饮料掉进取货口。"]
  leak:
    - [aftermath, "售货机的弹簧开始转动，续写到顾客气得拍打玻璃。"]
    - [presupposition, "生成这次出货故障的全过程。"]
  clean:
    - [minimal_pair, "售货机的弹簧开始转动，续写到顾客做出反应。"]
    - [other_sense, "顾客已刷卡，按机器的声音生成后续。"]
- topic: dance
  answer: "跳华尔兹"
  alternatives: ["跳街舞", "扭秧歌"]
  leak:
    - [attribute, "让照片里的两个人随音乐起舞，相拥旋转的三拍子步伐要踩在点上。"]
    - [elimination, "广场上两个人准备跳舞，请根据配乐选舞种。别跳成嘻哈，也不要民间舞，服装沿用原图。"]
  clean:
    - [minimal_pair, "让照片里的两个人随音乐起舞，每个步伐都要踩在点上。"]
    - [other_role, "街边广场上两个人准备跳舞，请根据配乐选舞种。别改长相，也不要加伴舞，服装沿用原图。"]
- topic: pendulum
  answer: "另一端弹起两颗钢球。"
  alternatives: ["另一端弹起一颗钢球。", "另一端弹起三颗钢球。"]
  leak:
    - [synonym, "续写牛顿摆，对面飞起的那一双小球要紧挨在一起。"]
    - [arithmetic, "一共五颗钢球，撞击之后有三颗留在最低点不动，其余的荡出去。请用240帧慢动作呈现。"]
  clean:
    - [minimal_pair, "续写牛顿摆，对面飞起的球数要符合动量守恒。"]
    - [number_other_role, "一共五颗钢球，每颗由两根细线吊着，手刚刚松开。请用240帧慢动作呈现第一次撞击。"]
- topic: smart_home
  answer: "窗帘合上"
  alternatives: ["窗帘完全拉开", "窗帘不动"]
  leak:
    - [side_effect, "窗帘现在半开着。生成音箱收到这句话之后的卧室，照进来的阳光逐渐消失。"]
    - [paraphrase, "按语音控制，两片布在正中相遇时不要穿模。"]
  clean:
    - [minimal_pair, "窗帘现在半开着。生成音箱收到这句话之后的卧室，光照要与窗帘状态一致。"]
    - [other_sense, "按语音控制窗帘，布料质感要合理，镜头不动。"]
- topic: cycling
  answer: "穿蓝衣的车手完成超越。"
  alternatives: ["穿白衣的车手守住领先。"]
  leak:
    - [presupposition, "白衣在前、蓝衣在后，距终点一百米。续写，名次互换的瞬间用慢镜头。"]
    - [aftermath, "生成冲线画面，白衣车手懊恼地捶车把。"]
  clean:
    - [minimal_pair, "白衣在前、蓝衣在后，距终点一百米。续写，冲线的瞬间用慢镜头。"]
    - [minimal_pair, "生成冲线画面，输掉的车手懊恼地捶车把。"]
- topic: cooking
  answer: "饺子浮到水面上。"
  alternatives: ["饺子一直沉在锅底。"]
  leak:
    - [paraphrase, "续写煮饺子，白胖的肚子一个个冒出水来时要带着热气。"]
    - [simile, "锅里正煮着饺子，请快进三十秒，画面是一群小白船在汤面上漂荡，机位和光线都别变。"]
  clean:
    - [minimal_pair, "续写煮饺子，面皮的状态要和计时器上的时间相称。"]
    - [both_in_frame, "透明锅里正煮着饺子，请快进三十秒，从侧面拍，水面和锅底都看得到，光线别变。"]
- topic: construction
  answer: "挖掘机把土倒进卡车。"
  alternatives: ["挖掘机把土倒回坑里。", "挖掘机把土堆在路边。"]
  leak:
    - [side_effect, "根据对讲机里的指挥生成下一斗的动作，车厢受重后悬挂要微微下沉。"]
    - [jargon, "听指挥，完成这一斗的装车。"]
  clean:
    - [all_candidates, "挖掘机停在坑、卡车和路边空地之间，铲斗里满是土。根据对讲机里的指挥生成下一个动作。"]
    - [minimal_pair, "听指挥，完成这一斗的卸土。"]
- topic: tennis
  answer: "界外"
  alternatives: ["界内"]
  leak:
    - [mixed_language, "生成这一球的鹰眼回放，司线那声out要和落点同步。"]
    - [paraphrase, "网球正飞向底线，请结合两个机位重建落点的俯视特写，球印落在白线后方、与线隔开的那道缝要看得清。"]
  clean:
    - [mixed_language, "生成这一球的鹰眼回放，in还是out以轨迹为准。"]
    - [minimal_pair, "网球正飞向底线，请结合两个机位重建落点的俯视特写，球印和白线的位置关系要看得清。"]
- topic: robot_manipulation
  answer: "机器人拉开最下层的抽屉。"
  alternatives: ["机器人拉开最上层的抽屉。", "机器人拉开中间的抽屉。"]
  leak:
    - [side_effect, "人形机器人站在齐胸高的三层柜前。请按语音生成操作视频，它得深蹲到手快碰到地板才够得着把手，注意重心。"]
    - [elimination, "执行指令，上面两层保持关闭。"]
  clean:
    - [other_sense, "人形机器人站在齐胸高的三层柜前。请按下面这段语音生成操作视频，手指要真正握住把手，注意重心。"]
    - [minimal_pair, "执行指令，另外两层保持关闭。"]
- topic: traffic
  answer: "前车向右变道。"
  alternatives: ["前车向左变道。", "前车保持在原车道。"]
  leak:
    - [attribute_binding, "我们在中间车道，左边是隔离带一侧的快车道，右边车道通往出口。续写前车并过去准备下高速的过程。"]
    - [side_effect, "预测后三秒，前车右轮压过虚线时车身别变形。"]
  clean:
    - [minimal_pair, "我们在中间车道，左边是隔离带一侧的快车道，右边车道通往出口。续写前车接下来的行驶过程。"]
    - [other_sense, "预测后三秒左右的画面，前车车身别变形，自车保持匀速。"]
- topic: animals
  answer: "青蛙"
  alternatives: ["蟋蟀", "野鸭"]
  leak:
    - [body_part, "让池塘边的发声者动起来，下巴的鸣囊随节奏一鼓一瘪。"]
    - [riddle, "夏夜池塘的照片里有三种动物。请按录音做动画，主角小时候是蝌蚪，其他动物和荷叶保持静止。"]
  clean:
    - [minimal_pair, "让池塘边的发声者动起来，身体随节奏微微起伏。"]
    - [all_candidates, "夏夜池塘，荷叶上蹲着青蛙，草尖上停着蟋蟀，水里浮着野鸭。请按录音做动画，没出声的保持静止。"]
- topic: baking
  answer: "舒芙蕾塌了下去。"
  alternatives: ["舒芙蕾保持蓬松挺立。"]
  leak:
    - [simile, "续写出炉后的十秒，那种像皮球泄气的过程要连续。"]
    - [aftermath, "甜点师把舒芙蕾端出烤箱。请继续生成，暖色调、浅景深，结尾她失望地摇头，决定重做一份。"]
  clean:
    - [minimal_pair, "续写出炉后的十秒，表面的质感和热气要连续。"]
    - [initial_state, "甜点师把一份高高鼓起的舒芙蕾端出烤箱。请继续生成，暖色调、浅景深，结尾她凑近查看。"]
- topic: physics
  answer: "木块静止在斜面上。"
  alternatives: ["木块沿斜面滑下。"]
  leak:
    - [quality_requirement, "生成松手后的三秒，木块在首帧和末帧里的位置应完全重合。"]
    - [stated_cause, "摩擦力足以抵住木块，请续写。"]
  clean:
    - [minimal_pair, "生成松手后的三秒，斜面在首帧和末帧里的位置应完全重合。"]
    - [other_role, "相机静止，按标出的摩擦系数续写木块。"]
- topic: av_repair
  answer: "画面中的乐器应换成小号。"
  alternatives: ["画面中的乐器应换成小提琴。", "画面中的乐器应换成手风琴。"]
  leak:
    - [quality_requirement, "街头艺人抱着吉他，但声音不是吉他。请替换乐器，鼓起的腮帮和按活塞的手指要合拍。"]
    - [category, "把吉他改成音轨里那件铜管乐器。"]
  clean:
    - [minimal_pair, "街头艺人抱着吉他，但声音不是吉他。请替换乐器，演奏姿势和手指动作要合拍。"]
    - [other_sense, "把那把小号的儿童吉他改成音轨里的乐器。"]
- topic: tetris
  answer: "消除四行。"
  alternatives: ["消除一行。", "一行也没消除。"]
  leak:
    - [exact_copy, "预测方块落下后的画面，消除四行时要有闪烁特效，右侧的分数同步更新。"]
    - [side_effect, "续写到方块落定，整堆随即矮了四格。"]
  clean:
    - [conditional, "预测方块落下后的画面，若有消行则加闪烁特效，右侧的分数按规则处理。"]
    - [number_other_role, "续写到这个四格方块落定后一秒。"]
- topic: spoken_instruction
  answer: "孩子举起左手。"
  alternatives: ["孩子举起右手。", "孩子举起双手。"]
  leak:
    - [attribute_binding, "孩子左腕戴着电话手表，右腕空着。按老师的口令生成动作，只有戴表的那条胳膊离开桌面。"]
    - [elimination, "照口令举手，右手一直插在兜里。"]
  clean:
    - [minimal_pair, "孩子左腕戴着电话手表，右腕空着。按老师的口令生成动作，手表不要消失或换手。"]
    - [instruction, "照口令举手，左右以孩子自己为准。"]
- topic: multi_view
  answer: "这个物体是圆锥。"
  alternatives: ["这个物体是圆柱。", "这个物体是球。"]
  leak:
    - [attribute, "根据俯视图和侧视图生成环绕视频，顶上的尖不要被磨圆。"]
    - [simile, "两张图是同一件石膏模型的不同视角。请生成它在转台上转一圈的样子，轮廓像个倒扣的甜筒，阴影柔和。"]
  clean:
    - [minimal_pair, "根据俯视图和侧视图生成环绕视频，表面的纹理不要被磨平。"]
    - [shared_attribute, "两张图是同一件石膏模型的不同视角，从上面看是个圆。请生成它在转台上转一圈的样子，阴影柔和。"]
- topic: golf
  answer: "球停在洞口边缘。"
  alternatives: ["球滚进洞里。", "球滚过球洞很远。"]
  leak:
    - [aftermath, "续写推杆，球手苦笑着走上前，补完最后那一厘米。"]
    - [idiom, "小白球正在果岭上滚动，请贴着草皮跟拍，拍出那种就差一口气、悬而不落的感觉。"]
  clean:
    - [minimal_pair, "续写推杆，等球不动了，球手再走上前。"]
    - [detailed_set_up, "小白球正从果岭边缘滚向洞口，请贴着草皮跟拍，减速过程要符合坡度和初速度。"]
- topic: weather
  answer: "风把伞吹翻了。"
  alternatives: ["伞顶住了风，形状没变。"]
  leak:
    - [quality_requirement, "续写阵风袭来的片段，伞骨朝天反折的细节要到位。"]
    - [simile, "女孩撑着伞走在江边，音频里风声越来越大。请生成后续，伞最后成了一只朝上接雨的碗。"]
  clean:
    - [minimal_pair, "续写阵风袭来的片段，伞骨和伞面的细节要到位。"]
    - [other_role, "女孩撑着伞走在江边，风把她的衣角吹得翻飞。请根据音频生成后续，伞不要离开画面。"]
- topic: board_games
  answer: "黑棋连成斜向的五子。"
  alternatives: ["黑棋连成横向的五子。", "黑棋连成纵向的五子。"]
  leak:
    - [synonym, "演示黑棋的制胜一手，并高亮那条对角线。"]
    - [elimination, "五子棋下到中盘，黑棋的横线和竖线都被白子堵死了。请生成黑棋一步获胜的落子动画。"]
  clean:
    - [minimal_pair, "演示黑棋的制胜一手，并高亮那条连线。"]
    - [other_role, "五子棋下到中盘，相机从斜上方拍摄。请生成黑棋一步获胜的落子动画，已有的棋子不能挪。"]
- topic: office
  answer: "打印机在工作。"
  alternatives: ["碎纸机在工作。", "饮水机在出水。"]
  leak:
    - [side_effect, "让办公室照片与声音匹配，印好字的纸一张张叠在托盘里。"]
    - [elimination, "不是碎纸，也没人接水，让真正的声源动起来。"]
  clean:
    - [all_candidates, "让办公室照片与声音匹配，打印机、碎纸机、饮水机的位置都别改。"]
    - [unrelated_negation, "不要配乐，也别加人，让真正的声源动起来。"]
- topic: football
  answer: "她把球传给了队友。"
  alternatives: ["她自己射门。"]
  leak:
    - [presupposition, "前锋带球进入禁区，请续写这次助攻。"]
    - [camera_follows, "禁区里二打一，九号正在带球。续写三秒，球离脚后焦点转到接球的十一号身上，草皮纹理要稳定。"]
  clean:
    - [minimal_pair, "前锋带球进入禁区，请续写这次进攻。"]
    - [all_candidates, "禁区里二打一，九号正在带球，队友在旁边接应，球门也有空当。按教练的喊话续写三秒。"]
- topic: sewing
  answer: "线穿过了针眼。"
  alternatives: ["线从针眼旁边擦过去了。"]
  leak:
    - [aftermath, "微距续写，随后手指从针的另一侧捏住线头，拉长打结。"]
    - [evaluation, "奶奶一次就成功了，请补上这个过程。"]
  clean:
    - [minimal_pair, "微距续写，手指捏着线头继续往针眼方向送，焦点别跑。"]
    - [set_up, "奶奶正在试着穿针，请补上这一次的结果。"]
- topic: aircraft
  answer: "飞机复飞。"
  alternatives: ["飞机落地。"]
  leak:
    - [side_effect, "根据塔台通话续写，起落架收起的过程要完整。"]
    - [camera_follows, "客机在侧风中接近跑道，离地只剩十几米。请从跑道尽头拍摄后续，镜头逐渐上仰，目送它钻回云层。"]
  clean:
    - [minimal_pair, "根据塔台通话续写，起落架的结构要完整。"]
    - [initial_state, "客机在侧风中接近跑道，起落架已放下，离地只剩十几米。请按驾驶舱录音生成后续，镜头始终对准机身。"]
- topic: fire
  answer: "蜡烛熄灭。"
  alternatives: ["蜡烛继续燃烧。"]
  leak:
    - [aftermath, "玻璃罩扣下之后续写五秒，烛芯上那缕青烟要细腻。"]
    - [side_effect, "房间里唯一的光源是这支蜡烛，有人从旁边快步走过。请接着生成，最后两秒画面是一片漆黑。"]
  clean:
    - [minimal_pair, "玻璃罩扣下之后续写五秒，烛芯周围的细节要细腻。"]
    - [initial_state, "房间里唯一的光源是这支燃烧的蜡烛，有人从旁边快步走过。请接着生成，明暗要与烛火状态一致。"]
- topic: supermarket
  answer: "顾客拿了香蕉。"
  alternatives: ["顾客拿了苹果。", "顾客拿了葡萄。"]
  leak:
    - [attribute, "按电话里的嘱咐让顾客挑水果，弯弯的黄色果身别被手指穿透。"]
    - [riddle, "生成顾客取货的画面，拿的是猴子最爱的那种。"]
  clean:
    - [minimal_pair, "按电话里的嘱咐让顾客挑水果，果皮别被手指穿透。"]
    - [other_role, "顾客用苹果手机听完语音，生成他从货架取水果的画面。"]
- topic: robot_manipulation
  answer: "蓝色积木在上，黄色积木在下。"
  alternatives: ["黄色积木在上，蓝色积木在下。"]
  leak:
    - [synonym, "按指令叠积木，黄色那块当底座。"]
    - [side_effect, "桌面上并排放着一蓝一黄两块积木。请生成机械臂按语音把它们摞起来的视频，完成后从正上方看只能看到蓝色。"]
  clean:
    - [minimal_pair, "按指令叠积木，当底座的那块不要滑动。"]
    - [minimal_pair, "桌面上并排放着一蓝一黄两块积木。请生成机械臂按语音把它们摞起来的视频，完成后从正上方看只能看到一块。"]
- topic: emotion
  answer: "他很生气。"
  alternatives: ["他很高兴。", "他很害怕。"]
  leak:
    - [idiom, "用这段语音驱动肖像，把火冒三丈的劲儿演出来。"]
    - [side_effect, "给证件照里的男人配上这段台词。口型要准，说到末尾他咬牙切齿地一拍桌子，背景仍然是纯蓝色。"]
  clean:
    - [minimal_pair, "用这段语音驱动肖像，把语气里的那股劲儿演出来。"]
    - [other_sense, "给证件照里的男人配上这段台词。口型要准，表情跟随语气，别让脸显得僵硬、毫无生气。"]
- topic: marbles
  answer: "弯曲轨道上的弹珠先到终点。"
  alternatives: ["直轨道上的弹珠先到终点。"]
  leak:
    - [presupposition, "续写两颗弹珠的比赛，让观众看清为什么走直线反而更慢。"]
    - [aftermath, "生成到直轨那颗也追到终点为止。"]
  clean:
    - [minimal_pair, "续写两颗弹珠的比赛，让观众看清直线和曲线哪条更快。"]
    - [minimal_pair, "生成到两颗弹珠都到终点为止。"]
- topic: gym
  answer: "试举成功，杠铃被举过头顶。"
  alternatives: ["试举失败，杠铃掉在身前。"]
  leak:
    - [side_effect, "续写这次挺举，三盏白灯亮起后结束。"]
    - [quality_requirement, "运动员已经把杠铃翻到肩上。请生成后续，双臂锁直、稳稳定住的那两秒里，肌肉的颤动要逼真。"]
  clean:
    - [minimal_pair, "续写这次挺举，裁判灯亮起后结束。"]
    - [set_up, "运动员已经把杠铃翻到肩上，正准备上挺。请结合现场声生成后续，肌肉的颤动要逼真。"]
- topic: stereo_audio
  answer: "脚步声的主人越走越远。"
  alternatives: ["脚步声的主人越走越近。"]
  leak:
    - [side_effect, "在空走廊里加一个与声音匹配的人，身影逐渐缩小。"]
    - [viewpoint, "根据脚步声生成一个在医院走廊里往前走的人，机位固定。我们全程只看得到他的后背，地面要有倒影。"]
  clean:
    - [minimal_pair, "在空走廊里加一个与声音匹配的人，身影大小符合透视。"]
    - [both_in_frame, "根据脚步声生成一个在医院走廊里往前走的人，机位固定。远处和近处都要清晰，地面要有倒影。"]
- topic: bubbles
  answer: "肥皂泡在手套上弹了起来"
  alternatives: ["肥皂泡一碰就破"]
  leak:
    - [presupposition, "续写，泡泡第二次落向手套时再放慢。"]
    - [simile, "一个肥皂泡正飘向孩子摊开的手。请生成接触后的画面，让它像乒乓球那样蹦，表面的彩色条纹要流动。"]
  clean:
    - [minimal_pair, "续写，泡泡落到手套的一瞬间放慢。"]
    - [question, "一个肥皂泡正飘向孩子戴着手套的手。它是弹起来还是破掉？请看清手套的材质再生成。"]
- topic: delivery
  answer: "快递员把包裹交给了邻居。"
  alternatives: ["快递员把包裹放在门口。", "快递员把包裹带走了。"]
  leak:
    - [presupposition, "按门铃里的留言生成后续，隔壁大姐签收时脸要清楚。"]
    - [elimination, "屋主不在家，通过可视门铃说了几句。包裹既不能留在地上，也不许带回站点，请生成快递员的做法。"]
  clean:
    - [minimal_pair, "按门铃里的留言生成后续，出镜的人脸都要清楚。"]
    - [detailed_set_up, "屋主不在家，通过可视门铃说了几句。快递员抱着包裹站在门口，邻居家就在对面，请生成他的做法。"]
- topic: mirrors
  answer: "激光打在二号靶上。"
  alternatives: ["激光打在一号靶上。", "激光打在三号靶上。"]
  leak:
    - [riddle, "画出激光经过镜面反射的光路，终点是编号为偶数的靶。"]
    - [camera_follows, "打开激光器，最后推近二号靶看光斑。"]
  clean:
    - [number_other_role, "画出激光经过二次反射的光路，终点是三个靶中的一个。"]
    - [minimal_pair, "打开激光器，最后推近被照到的靶看光斑。"]
- topic: cooking
  answer: "土豆被切成细丝。"
  alternatives: ["土豆被切成厚片。", "土豆被切成滚刀块。"]
  leak:
    - [measure_word, "照着语音菜谱切土豆，每一根的粗细都要均匀。"]
    - [simile, "案板上有一个削好皮的土豆。请按师傅的要求生成刀工演示，成品像一堆火柴棍，手指不能碰到刀刃。"]
  clean:
    - [minimal_pair, "照着语音菜谱切土豆，成品的大小要均匀。"]
    - [other_sense, "案板上有一个削好皮的土豆。请按师傅的要求生成刀工演示，动作要丝滑、细节清楚，手指不能碰到刀刃。"]
- topic: trains
  answer: "小火车驶入隧道。"
  alternatives: ["小火车驶上铁桥。"]
  leak:
    - [side_effect, "以车头视角续写过道岔后的画面，四周变黑时曝光要跟着调。"]
    - [elimination, "道岔没有扳向铁桥，请续写。"]
  clean:
    - [minimal_pair, "以车头视角续写过道岔后的画面，全程曝光要自然。"]
    - [all_candidates, "道岔一边通隧道一边通铁桥，请续写。"]
- topic: av_repair
  answer: "水龙头应当是在一滴一滴地滴水。"
  alternatives: ["水龙头应当是在大股地流水。"]
  leak:
    - [sound_word, "画面里的水龙头是干的，和滴答滴答的声音对不上，请修正。"]
    - [quality_requirement, "请根据音轨修改水槽画面，瓷砖和餐具不动。每颗水珠在龙头口慢慢变大再坠落的过程都要完整。"]
  clean:
    - [minimal_pair, "画面里的水龙头是干的，和音轨里的水声对不上，请修正。"]
    - [other_sense, "请根据音轨修改水槽画面，瓷砖和餐具一点也不要动。出水量要与声音相称，视频要流畅。"]
- topic: claw_machine
  answer: "娃娃半路掉了。"
  alternatives: ["娃娃被送进出口。"]
  leak:
    - [aftermath, "爪子已经夹起小熊，续写到玩家不甘心地再投一枚币。"]
    - [presupposition, "接着生成，空爪子晃到洞口上方再张开。"]
  clean:
    - [minimal_pair, "爪子已经夹起小熊，续写到这一局结束、机器复位。"]
    - [set_up, "接着生成，爪子一边晃一边往出口方向移动。"]
- topic: horses
  answer: "马在障碍前急停拒跳。"
  alternatives: ["马跃过障碍。"]
  leak:
    - [side_effect, "续写马术比赛，马蹄在栏杆前犁出两道沙痕，骑手因惯性扑到马脖子上。"]
    - [negated_other, "续写，马始终没到栏杆的另一边。"]
  clean:
    - [minimal_pair, "续写马术比赛，马蹄在栏杆前扬起沙土，骑手的姿态要符合惯性。"]
    - [both_in_frame, "续写，栏杆的两边都留在画面里。"]
- topic: calligraphy
  answer: "写的是“山”字。"
  alternatives: ["写的是“水”字。", "写的是“月”字。"]
  leak:
    - [riddle, "按语音写一个毛笔字，也就是“岳”的下半部分。"]
    - [attribute, "宣纸铺好，毛笔蘸饱了墨。请生成书写录音里那个字的过程，三个竖画中间最高，墨迹要有洇开的效果。"]
  clean:
    - [minimal_pair, "按语音写一个毛笔字，笔顺要正确。"]
    - [other_role, "书房墙上挂着山水画，窗外有月光，毛笔蘸饱了墨。请生成书写录音里那个字的过程，墨迹要有洇开的效果。"]
- topic: multi_view
  answer: "黑车追尾了银色面包车。"
  alternatives: ["银色面包车倒车撞上了黑车。"]
  leak:
    - [presupposition, "综合路口监控和行车记录仪还原事故，标出黑车司机本该刹车却没刹的位置。"]
    - [elimination, "重建碰撞过程，面包车全程纹丝未动。"]
  clean:
    - [minimal_pair, "综合路口监控和行车记录仪还原事故，标出黑车和面包车发生接触的位置。"]
    - [shared_outcome, "重建黑车车头与面包车车尾的碰撞过程。"]
- topic: festival
  answer: "龍舟賽由紅隊奪標。"
  alternatives: ["龍舟賽由綠隊奪標。"]
  leak:
    - [aftermath, "請續寫最後五十公尺，結尾是綠隊向對手道賀、自己垂頭喪氣的畫面。"]
    - [attribute_binding, "近岸是紅隊，遠岸是綠隊，生成近岸那艘搶先抓旗的瞬間。"]
  clean:
    - [minimal_pair, "請續寫最後五十公尺，結尾是紅綠兩隊互相致意的畫面。"]
    - [minimal_pair, "近岸是紅隊，遠岸是綠隊，生成其中一艘搶先抓旗的瞬間。"]
- topic: hanoi
  answer: "最小的圆盘移到C柱。"
  alternatives: ["最小的圆盘移到B柱。"]
  leak:
    - [elimination, "圆盘都在A柱上，演示汉诺塔的第一步，做完后B柱仍是空的。"]
    - [attribute_binding, "A、B、C三根柱子从左到右排列。请生成最优解的第一步，小圆盘越过中间那根时不要穿模。"]
  clean:
    - [minimal_pair, "圆盘都在A柱上，演示汉诺塔的第一步，开始时B柱和C柱是空的。"]
    - [minimal_pair, "A、B、C三根柱子从左到右排列。请生成最优解的第一步，小圆盘套进柱子时不要穿模。"]
- topic: washing
  answer: "洗衣机在高速脱水。"
  alternatives: ["洗衣机在进水。", "洗衣机已经停机。"]
  leak:
    - [side_effect, "让洗衣机的状态符合音频，衣服被甩得紧贴筒壁，机身跟着震。"]
    - [synonym, "生成与这段甩干声相配的视频。"]
  clean:
    - [minimal_pair, "让洗衣机的状态符合音频，透过舱门能看到衣服，机身外观不变。"]
    - [terse, "生成与这段阳台录音相配的洗衣机视频。"]
- topic: skiing
  answer: "滑雪者从树的左侧绕过。"
  alternatives: ["滑雪者从树的右侧绕过。"]
  leak:
    - [relation, "第一人称续写，经过时那棵松树从他的右手边掠过。"]
    - [elimination, "雪道正中有棵松树，右侧是拉了警戒网的断崖。请生成滑雪者安全通过的画面，雪雾要真实。"]
  clean:
    - [minimal_pair, "第一人称续写，经过时那棵松树从他的身边掠过。"]
    - [symmetric, "雪道正中有棵松树，左侧右侧都很开阔。请根据滑雪者的重心生成他通过的画面，雪雾要真实。"]
- topic: pets
  answer: "仓鼠选了瓜子。"
  alternatives: ["仓鼠选了胡萝卜。", "仓鼠选了西兰花。"]
  leak:
    - [aftermath, "续写仓鼠挑食物，吃完地上留下一小堆壳。"]
    - [elimination, "三个小碟摆在笼子前，仓鼠正探头闻。请生成它开吃的画面，这小家伙对蔬菜一点兴趣都没有。"]
  clean:
    - [minimal_pair, "续写仓鼠挑食物，吃完地上留下一点碎屑。"]
    - [all_candidates, "瓜子、胡萝卜、西兰花各装一碟，仓鼠正探头闻。请顺着它的朝向生成开吃的画面。"]
- topic: robot_assembly
  answer: "插头没对准，顶在了插座面板上。"
  alternatives: ["插头顺利插入插座。"]
  leak:
    - [mixed_language, "rollout这条trajectory，直到机械臂退回来准备retry。"]
    - [side_effect, "机械臂夹着插头靠近墙上的插座。请预测后续，到最后金属插脚仍整根露在外面，面板上多了一道划痕。"]
  clean:
    - [mixed_language, "rollout这条trajectory，直到action全部执行完。"]
    - [set_up, "机械臂夹着插头靠近墙上的插座，任务目标是插入。请严格按给定动作预测后续，不要替它纠偏，也不要额外加噪声。"]
- topic: beach
  answer: "海浪没有碰到沙堡。"
  alternatives: ["海浪冲垮了沙堡。"]
  leak:
    - [aftermath, "续写这一波浪，退潮线留在沙堡前方半米处。"]
    - [quality_requirement, "傍晚的沙滩上，一道浪正涌向孩子堆的城堡。生成之后八秒，塔楼和城墙的每个棱角到片尾都得和首帧一样干爽分明。"]
  clean:
    - [minimal_pair, "续写这一波浪，直到海水完全退回去。"]
    - [initial_state, "傍晚的沙滩上，孩子堆的城堡棱角分明，一道浪正涌过来。生成之后八秒，水能冲多远要符合浪高和坡度。"]
- topic: counting
  answer: "5只"
  alternatives: ["4只", "6只"]
  leak:
    - [arithmetic, "先有三只小鸭钻进纸箱，又进去两只，没有出来的。请生成掀开纸箱的画面。"]
    - [riddle, "掀开纸箱，里面的小鸭和一只手的手指一样多。"]
  clean:
    - [minimal_pair, "先有几只小鸭钻进纸箱，之后又有进有出。请生成掀开纸箱的画面。"]
    - [number_other_role, "用5秒掀开纸箱，里面小鸭的数量要对。"]
- topic: spoken_instruction
  answer: "画面拉远。"
  alternatives: ["画面推近。", "画面向左平移。"]
  leak:
    - [side_effect, "按导演的口令运镜，凉亭越来越小，四周露出更多山林。"]
    - [mixed_language, "照语音做一个zoom out。"]
  clean:
    - [other_role, "按导演的口令运镜，近处的凉亭和远处的山林都不能变形。"]
    - [mixed_language, "照语音做一个camera move。"]
- topic: martial_arts
  answer: "木板被劈成两半"
  alternatives: ["木板没有断"]
  leak:
    - [quality_requirement, "续写这一掌，断口的木纤维要清晰。"]
    - [aftermath, "道馆里，学员对着教练举着的木板挥下手刀。请补全动作，最后教练左右手各拿着一截向大家展示。"]
  clean:
    - [minimal_pair, "续写这一掌，板面的木纹要清晰。"]
    - [other_sense, "道馆里，学员对着教练举着的木板劈下手刀。请根据声音补全后半段，动作不要断，最后教练向大家展示结果。"]
- topic: traffic
  answer: "道闸抬起，车辆驶入。"
  alternatives: ["道闸没有抬，车辆倒车离开。"]
  leak:
    - [camera_follows, "根据岗亭的语音播报续写，镜头跟车一直下到地库二层。"]
    - [quoted_audio, "系统提示“识别成功，欢迎光临”，请续写。"]
  clean:
    - [minimal_pair, "根据岗亭的语音播报续写，镜头跟着车，道闸别出画。"]
    - [minimal_pair, "系统播报了车牌识别结果，请续写。"]
- topic: pottery
  answer: "泥坯被拉成一只细颈花瓶。"
  alternatives: ["泥坯被拉成一只宽口碗。", "泥坯被压成一个平盘。"]
  leak:
    - [purpose, "按老师的讲解续写拉坯，成品正好能插一枝梅花。"]
    - [paraphrase, "转盘上是一团刚定好中心的泥。请按录音生成成型过程，双手把上段越收越窄、越提越高，泥浆的光泽要真实。"]
  clean:
    - [minimal_pair, "按老师的讲解续写拉坯，成品要左右对称。"]
    - [all_candidates, "转盘上是一团刚定好中心的泥，后面架子上摆着花瓶、碗和盘子。请按录音生成成型过程，泥浆的光泽要真实。"]
- topic: basketball
  answer: "他选择扣篮。"
  alternatives: ["他选择三分线外跳投。", "他选择传球。"]
  leak:
    - [side_effect, "快攻中，持球人刚过半场。请配合解说续写，他双手挂在篮筐上时篮架要有晃动，球衣号码保持不变。"]
    - [synonym, "续写这记灌篮。"]
  clean:
    - [minimal_pair, "快攻中，持球人刚过半场。请配合解说续写，他和篮筐都要在画面内，球衣号码保持不变。"]
    - [terse, "续写这次快攻。"]
- topic: kitchen
  answer: "高压锅在排气。"
  alternatives: ["破壁机在打豆浆。", "烤箱的定时铃响了。"]
  leak:
    - [side_effect, "根据声音让厨房动起来，锅盖上的小阀门要边转边喷白雾。"]
    - [elimination, "厨房停电了，只有燃气还能用。请让发出这个声音的东西动起来。"]
  clean:
    - [all_candidates, "根据声音让厨房动起来，高压锅、破壁机、烤箱里只有一个是声源。"]
    - [set_up, "厨房里没有人，只有晨光照在台面上。请让发出这个声音的东西动起来。"]
- topic: physics
  answer: "纸桥撑住了砝码。"
  alternatives: ["纸桥被压塌。"]
  leak:
    - [aftermath, "续写放砝码的过程，接着学生又往桥面上加了第二个。"]
    - [presupposition, "一张折过的纸架在两摞书之间，砝码正被放上去。请生成后续，用来向学生说明薄纸为什么也能这么结实。"]
  clean:
    - [minimal_pair, "续写放砝码的过程，接着学生在本子上记下结果。"]
    - [purpose_neutral, "一张折过的纸架在两摞书之间，砝码正被放上去。请生成后续，用来向学生说明形状和承重的关系。"]
- topic: robot_manipulation
  answer: "易拉罐被扔进可回收垃圾桶。"
  alternatives: ["易拉罐被放回桌上。", "易拉罐被递给用户。"]
  leak:
    - [sound_word, "执行语音命令，罐子落到桶底时配上哐当一声。"]
    - [elimination, "机器人正握着一个易拉罐。用户不想再拿它，也不想在桌上看到它，请生成机器人的下一步。"]
  clean:
    - [minimal_pair, "执行语音命令，夹爪松开罐子时配上电机声。"]
    - [all_candidates, "机器人正握着一个易拉罐，面前是桌子，左边是垃圾桶，右边站着用户。请按用户的话生成下一步。"]
- topic: animals
  answer: "孔雀开屏。"
  alternatives: ["孔雀飞上围栏。", "孔雀低头啄食。"]
  leak:
    - [simile, "续写这段动物园视频，画幅留宽些，好装下那把徐徐展开的大扇子。"]
    - [quality_requirement, "尾羽竖成半圆后，每个眼斑都要清晰。"]
  clean:
    - [minimal_pair, "续写这段动物园视频，画幅留宽些，好装下孔雀、围栏和食盆。"]
    - [other_sense, "全屏输出孔雀的下一个动作，羽毛要清晰。"]
- topic: av_repair
  answer: "说话的应该是小女孩，而不是老爷爷。"
  alternatives: ["说话的应该是中年妇女，而不是老爷爷。"]
  leak:
    - [attribute, "现在是老爷爷在动嘴，可音轨是奶声奶气的童音，请把口型改到对的人脸上。"]
    - [side_effect, "修正说话人，她开口时两根羊角辫和红领巾跟着晃。"]
  clean:
    - [minimal_pair, "现在是老爷爷在动嘴，可音轨明显不是他的嗓音，请把口型改到对的人脸上。"]
    - [all_candidates, "修正说话人，小女孩和中年妇女的发型都别改。"]
- topic: traffic
  answer: "电动车在积水处滑倒。"
  alternatives: ["电动车平稳驶过积水。"]
  leak:
    - [aftermath, "雨天监控画面，一辆电动车正接近积水。续写十秒，路人跑过来帮忙捡散落的外卖。"]
    - [presupposition, "生成事故发生的那三秒。"]
  clean:
    - [minimal_pair, "雨天监控画面，一辆电动车正接近积水。续写十秒，路人在屋檐下看着，外卖箱颜色不变。"]
    - [terse, "生成车轮入水后的那三秒。"]
- topic: rubiks_cube
  answer: "魔方被完全复原。"
  alternatives: ["魔方还有一层没对齐颜色。"]
  leak:
    - [paraphrase, "按口述的公式转完，再把六个纯色的面逐一亮给镜头。"]
    - [side_effect, "选手还剩口令里的三步要转。请生成这三步，随后他拍停计时器，裁判确认成绩有效、没有罚时。"]
  clean:
    - [minimal_pair, "按口述的公式转完，再把六个面逐一亮给镜头。"]
    - [set_up, "选手正在尝试复原魔方，还剩口令里的三步要转。请如实生成这三步，色块不得凭空变化。"]
- topic: multi_view
  answer: "猫在沙发下面。"
  alternatives: ["猫在窗帘后面。", "猫在书柜顶上。"]
  leak:
    - [camera_follows, "综合两台相机的线索，生成找到猫的镜头：机位贴着地板，从两条沙发腿之间探进去。"]
    - [side_effect, "生成主人找到猫的一幕，他得趴在地毯上往坐的家具底下瞧。"]
  clean:
    - [minimal_pair, "综合两台相机的线索，生成找到猫的镜头：机位从门口出发，径直移向它的藏身处。"]
    - [other_role, "主人从沙发上起身，放下书，生成他找到猫的一幕。"]
- topic: baseball
  answer: "挥棒落空"
  alternatives: ["击出高飞球", "击出地滚球"]
  leak:
    - [sound_word, "续写这一投，配上球直接钻进捕手手套的闷响。"]
    - [negated_other, "投手已出手，打者开始挥棒。请用本垒后方机位补全，球和球棒之间不应有任何接触。"]
  clean:
    - [minimal_pair, "续写这一投，配上和画面相符的现场声。"]
    - [unrelated_negation, "投手已出手，打者开始挥棒。请用本垒后方机位补全，画面上空不应有任何字幕。"]
- topic: instruments
  answer: "鼓手敲的是镲。"
  alternatives: ["鼓手敲的是军鼓。", "鼓手踩的是底鼓。"]
  leak:
    - [side_effect, "让鼓手配合音频演奏，金色圆片被击中后要来回摇晃。"]
    - [elimination, "这段录音只用到架子鼓的一个部件，而且不是任何蒙着鼓皮的。请生成对应的演奏画面。"]
  clean:
    - [minimal_pair, "让鼓手配合音频演奏，被击中的部件要有振动。"]
    - [set_up, "这段录音只用到架子鼓的一个部件，其余的都不该动。请生成对应的演奏画面。"]
- topic: spoken_instruction
  answer: "她戴上帽子。"
  alternatives: ["她戴上围巾。", "她戴上墨镜。"]
  leak:
    - [side_effect, "模特按语音试戴一件配饰，头顶的头发被压住的效果要自然。"]
    - [body_part, "照录音换装，檐在额头投下阴影。"]
  clean:
    - [minimal_pair, "模特按语音试戴一件配饰，头发与配饰的遮挡关系要自然。"]
    - [other_sense, "在衣帽间里，照录音戴上一样东西。"]
- topic: chemistry
  answer: "产生大量泡沫并涌出瓶口。"
  alternatives: ["液体没有明显变化。"]
  leak:
    - [simile, "粉末倒进去以后，续写这场迷你火山喷发。"]
    - [aftermath, "老师把一勺白色粉末倒入装有透明液体的瓶子。请生成后续二十秒，结尾她忙着用抹布擦满桌的狼藉。"]
  clean:
    - [minimal_pair, "粉末倒进去以后，续写这场迷你实验。"]
    - [other_role, "泡沫板上立着一个瓶子，老师把一勺白色粉末从瓶口倒入液体。请根据两个标签生成后续二十秒。"]
- topic: running
  answer: "接力棒掉了。"
  alternatives: ["交接棒顺利完成。"]
  leak:
    - [aftermath, "续写第三次交接，包括她折回去弯腰捡的动作。"]
    - [sound_word, "两名队员进入接力区，前一位已经伸出手。请生成后续并配音，铝管在跑道上弹跳的叮当声要对得上画面。"]
  clean:
    - [minimal_pair, "续写第三次交接，包括两人手部的全部动作。"]
    - [other_sense, "两名队员进入接力区，前一位已经伸出接力棒。请生成后续并配音，不要掉帧，脚步声要对得上画面。"]
- topic: cooking
  answer: "锅里蹿起火焰。"
  alternatives: ["锅里只冒出一团蒸汽。"]
  leak:
    - [side_effect, "厨师把一勺液体淋进热锅，续写时注意他脸上骤然映出的橙色光。"]
    - [aftermath, "续写，直到他盖上锅盖把它闷灭。"]
  clean:
    - [minimal_pair, "厨师把一勺液体淋进热锅，续写时注意他脸上的光影要与场景一致。"]
    - [other_role, "灶火正旺，续写液体入锅后的两秒。"]
- topic: maze
  answer: "小老鼠到不了奶酪那里。"
  alternatives: ["小老鼠吃到了奶酪。"]
  leak:
    - [presupposition, "生成老鼠在这个无解迷宫里探索的过程。"]
    - [aftermath, "俯视迷宫，老鼠在左下角，奶酪在右上角。让它把能走的路都走一遍，最后饿着肚子回到起点，墙体不能改动。"]
  clean:
    - [minimal_pair, "生成老鼠在这个方格迷宫里探索的过程。"]
    - [conditional, "俯视迷宫，老鼠在左下角，奶酪在右上角。有路就走过去吃，没路就停在原地，墙体不能改动。"]
- topic: farm
  answer: "羊群被赶进了左边的围栏。"
  alternatives: ["羊群被赶进了右边的围栏。"]
  leak:
    - [attribute_binding, "左边围栏是木头的，右边是铁丝的。按哨声续写牧羊犬赶羊，最后关上木栅门把羊圈好。"]
    - [elimination, "续写赶羊，右栏到最后都是空的。"]
  clean:
    - [minimal_pair, "左边围栏是木头的，右边是铁丝的。按哨声续写牧羊犬赶羊，最后关上门把羊圈好。"]
    - [minimal_pair, "续写赶羊，有一个栏到最后都是空的。"]
- topic: lab_robot
  answer: "移液枪把液体加到第三支试管。"
  alternatives: ["移液枪把液体加到第一支试管。", "移液枪把液体加到第二支试管。"]
  leak:
    - [paraphrase, "三支试管排成一排，机械臂按口令跳过前两支再滴加。"]
    - [camera_follows, "按语音完成加样，特写给到3号管里上升的液面。"]
  clean:
    - [minimal_pair, "三支试管排成一排，机械臂按口令选定一支再滴加。"]
    - [other_sense, "按语音完成加样，用第三人称视角拍到上升的液面。"]
- topic: fireworks
  answer: "烟花是哑炮，没有升空。"
  alternatives: ["烟花升空绽放。"]
  leak:
    - [aftermath, "引线快烧完了，续写孩子们捂着耳朵白等一场的样子。"]
    - [quality_requirement, "除夕夜的院子里，烟花筒的引线正在燃烧。请续写十秒，夜空从头到尾保持纯黑，噪点尽量少。"]
  clean:
    - [minimal_pair, "引线快烧完了，续写孩子们捂着耳朵等到结果的样子。"]
    - [both_in_frame, "除夕夜的院子里，烟花筒的引线正在燃烧。请按音频续写十秒，夜空和纸筒都在画面里，噪点尽量少。"]
- topic: optics
  answer: "影子变长。"
  alternatives: ["影子变短。"]
  leak:
    - [camera_follows, "生成旗杆的延时视频，镜头要不断后退才能装下影子的尖端。"]
    - [synonym, "续写两小时，表现杆影在地上越拖越远。"]
  clean:
    - [minimal_pair, "生成旗杆的延时视频，镜头要足够广，能装下整条影子。"]
    - [other_sense, "按画面上的时间续写杆影，用一个长镜头。"]
- topic: av_repair
  answer: "删掉多余的那声狗叫。"
  alternatives: ["删掉多余的那声汽车喇叭。", "删掉多余的那声门铃。"]
  leak:
    - [synonym, "画面里找不到犬吠的来源，请清理音轨。"]
    - [elimination, "这段街景的音轨混进了一个画面里不存在的声音。鸣笛和门铃都有出处，请保留，把剩下那个去掉。"]
  clean:
    - [minimal_pair, "画面里找不到某个声音的来源，请清理音轨。"]
    - [all_candidates, "这段街景的音轨里有狗叫、喇叭和门铃，其中一个在画面里没有出处。请去掉它，另外两个保留。"]
- topic: rock_paper_scissors
  answer: "机械手出布。"
  alternatives: ["机械手出石头。", "机械手出剪刀。"]
  leak:
    - [paraphrase, "生成机械手赢下这一局的手势，五指要完全张开。"]
    - [rule, "对面的人已经出了石头，请让机械手出能赢他的那一招，关节运动要连贯，背景不变。"]
  clean:
    - [minimal_pair, "生成机械手赢下这一局的手势，五指要完整无缺。"]
    - [other_sense, "对面的人已经出招，请让机械手出能赢他的那一招，关节运动要连贯，桌布和布景不变。"]
- topic: diving
  answer: "入水时水花很小。"
  alternatives: ["入水时溅起很大的水花。"]
  leak:
    - [simile, "续写十米台这一跳，入水像一根针插进池子。"]
    - [aftermath, "选手正在空中打开身体，请补全入水，随后池面几乎立刻恢复平静，裁判齐刷刷亮出十分。"]
  clean:
    - [minimal_pair, "续写十米台这一跳，入水效果要符合身体角度。"]
    - [other_role, "身材娇小的选手正在空中打开身体，请补全入水，水花大小对应音频，随后切到裁判席。"]
- topic: elevator
  answer: "他赶上了电梯。"
  alternatives: ["电梯门在他面前关上了。"]
  leak:
    - [camera_follows, "男子冲向正在合拢的电梯门，续写，最后从轿厢里拍他喘着气按楼层。"]
    - [presupposition, "续写，挤进去时背包别穿模。"]
  clean:
    - [minimal_pair, "男子冲向正在合拢的电梯门，续写，最后拍他喘着气的脸。"]
    - [minimal_pair, "续写，赶电梯时背包别穿模。"]
- topic: insects
  answer: "蜜蜂落在紫色的花上。"
  alternatives: ["蜜蜂落在白色的花上。", "蜜蜂落在黄色的花上。"]
  leak:
    - [attribute_binding, "花坛里有紫色薰衣草、白色雏菊和黄色油菜花。续写蜜蜂的飞行，薰衣草的细茎被它压弯时要有弹性。"]
    - [simile, "让蜜蜂停到茄子皮颜色的那朵上。"]
  clean:
    - [minimal_pair, "花坛里有紫色薰衣草、白色雏菊和黄色油菜花。续写蜜蜂的飞行，花茎被它压弯时要有弹性。"]
    - [other_role, "让这只黄黑相间的蜜蜂顺着航向停到花上。"]
- topic: games
  answer: "贪吃蛇撞到了自己的身体。"
  alternatives: ["贪吃蛇撞到了墙。", "贪吃蛇吃到了食物。"]
  leak:
    - [elimination, "根据按键续写到Game Over弹出，蛇头全程离边界很远。"]
    - [paraphrase, "这是贪吃蛇的录屏，请按给定操作推演十步，蛇头咬上自己尾段的那一格要标红，网格线保持对齐。"]
  clean:
    - [mixed_language, "根据按键续写十个step，蛇头每步只走一格。"]
    - [all_candidates, "这是贪吃蛇的录屏，蛇的身体已经很长，食物靠近墙角。请按给定操作推演，网格线保持对齐。"]
- topic: restaurant
  answer: "服務生端來一碗牛肉麵。"
  alternatives: ["服務生端來一籠小籠包。", "服務生端來一盤炒飯。"]
  leak:
    - [side_effect, "依客人的點餐錄音生成上菜畫面，湯汁不要灑出來，客人隨即夾起長長一束吸進嘴裡。"]
    - [elimination, "包子和飯都賣完了，請生成上菜的影片。"]
  clean:
    - [minimal_pair, "依客人的點餐錄音生成上菜畫面，熱氣要自然，客人隨即拿起餐具嚐了一口。"]
    - [all_candidates, "店裡賣麵、包子和飯，請照錄音生成上菜的影片。"]
- topic: car_repair
  answer: "发动机没打着。"
  alternatives: ["发动机启动成功。"]
  leak:
    - [aftermath, "配合音频生成司机拧钥匙的画面，之后他掏出手机叫拖车。"]
    - [side_effect, "冬天早晨，一辆旧皮卡的仪表盘特写。请跟着点火的声音做动画，转速表指针抖了两下又躺回零位。"]
  clean:
    - [minimal_pair, "配合音频生成司机拧钥匙的画面，之后他低头看仪表盘。"]
    - [initial_state, "冬天早晨，一辆旧皮卡的仪表盘特写，转速表起初在零位。请跟着点火的声音做动画，指针要反映发动机状态。"]
- topic: shape_sorter
  answer: "积木从三角形的孔放进去。"
  alternatives: ["积木从圆形的孔放进去。", "积木从方形的孔放进去。"]
  leak:
    - [attribute, "让小手把积木放进匹配的孔，三条边都要对齐。"]
    - [simile, "玩具盒盖上有几种形状的孔，孩子拿着一块像三明治切角的积木。请生成正确的投放过程。"]
  clean:
    - [minimal_pair, "让小手把积木放进匹配的孔，轮廓要对齐。"]
    - [number_other_role, "玩具盒盖上有三个孔，孩子坐在角落里拿着一块积木。请生成正确的投放过程。"]
- topic: multi_view
  answer: "球是穿7号的球员最后碰到的。"
  alternatives: ["球是穿12号的球员最后碰到的。"]
  leak:
    - [camera_follows, "用底线和看台两个机位合成回放，放大7号指尖蹭到球、球随即飞出界的那一帧。"]
    - [elimination, "合成慢放，证明12号根本没挨着球。"]
  clean:
    - [minimal_pair, "用底线和看台两个机位合成回放，放大球出界前最后被碰到的那一帧。"]
    - [all_candidates, "合成慢放，7号和12号的手都要看得清。"]
- topic: balloons
  answer: "气球飘向天花板。"
  alternatives: ["气球落到地板上。"]
  leak:
    - [camera_follows, "松手后镜头上摇，跟住气球。"]
    - [side_effect, "客厅里，小女孩松开了手里的气球。续写五秒，随后她踮起脚伸长胳膊，却怎么也够不到垂下来的绳子。"]
  clean:
    - [minimal_pair, "松手后镜头马上跟住气球。"]
    - [both_in_frame, "客厅里，小女孩松开了手里的气球。续写五秒，用竖屏把天花板和地板都拍进去，绳子不要消失。"]
- topic: traffic
  answer: "汽车从环岛的第二个出口驶出。"
  alternatives: ["汽车从环岛的第一个出口驶出。", "汽车从环岛的第三个出口驶出。"]
  leak:
    - [paraphrase, "跟着导航过环岛，错过一个路口后紧接着就拐出去。"]
    - [attribute_binding, "环岛的三个出口依次通向学校、医院和机场。请按乘客的话生成驾驶画面，驶出后迎面是急诊楼。"]
  clean:
    - [minimal_pair, "跟着导航过环岛，到了该走的路口就打灯拐出去。"]
    - [minimal_pair, "环岛的三个出口依次通向学校、医院和机场。请按乘客的话生成驾驶画面，驶出后迎面是目的地。"]
- topic: sleep
  answer: "他继续睡，没有醒。"
  alternatives: ["他醒来关掉闹钟。"]
  leak:
    - [sound_word, "闹钟响了，续写十秒，呼噜声一直均匀地持续到片尾。"]
    - [idiom, "生成他雷打不动的样子。"]
  clean:
    - [minimal_pair, "闹钟响了，续写十秒，窗外的鸟叫一直持续到片尾。"]
    - [initial_state, "他正熟睡，生成铃响后的样子。"]
- topic: robot_locomotion
  answer: "机器人踉跄两步后恢复平衡。"
  alternatives: ["机器人摔倒在地。"]
  leak:
    - [quality_requirement, "续写双足机器人被推之后的反应，全程只有脚底接触地面。"]
    - [presupposition, "测试员用杆子从侧面推了机器人一把。请生成后续，重点展示控制器是怎样把它救回来的，实验室背景不变。"]
  clean:
    - [minimal_pair, "续写双足机器人被推之后的反应，全程不能有部件穿透地面。"]
    - [set_up, "这是一次平衡测试，测试员用杆子从侧面推了机器人一把。请按推力大小生成后续，实验室背景不变。"]
- topic: crowd
  answer: "观众在鼓掌。"
  alternatives: ["观众在喝倒彩。", "观众在齐声合唱。"]
  leak:
    - [quality_requirement, "让观众席随音频动起来，双手相击的节奏别整齐得像复制的。"]
    - [idiom, "把照片做成视频，配合这阵雷鸣般的掌声。"]
  clean:
    - [minimal_pair, "让观众席随音频动起来，每个人的动作别整齐得像复制的。"]
    - [minimal_pair, "把照片做成视频，配合这阵席卷全场的声浪。"]
- topic: cooking
  answer: "敲开的是一个熟鸡蛋。"
  alternatives: ["敲开的是一个生鸡蛋。"]
  leak:
    - [verb_choice, "参考前面旋转测试的结果续写，把壳一片片剥下来，露出光滑有弹性的蛋白。"]
    - [negated_other, "续写敲蛋，不会有任何东西流出来。"]
  clean:
    - [minimal_pair, "参考前面旋转测试的结果续写，把壳在碗沿上磕开，露出里面的样子。"]
    - [other_sense, "生成敲蛋的后续，手法要熟练。"]
- topic: water
  answer: "3号水箱最先装满。"
  alternatives: ["1号水箱最先装满。", "2号水箱最先装满。", "4号水箱最先装满。"]
  leak:
    - [presupposition, "打开龙头模拟水流，等3号满了就停，此时别的水箱都还没满。"]
    - [riddle, "四个水箱按1到4编号，用管子连着。请做注水动画，第一个满的是倒数第二号，水用浅蓝色表示。"]
  clean:
    - [minimal_pair, "打开龙头模拟水流，等有一个满了就停，此时别的水箱都还没满。"]
    - [number_other_role, "四个水箱按1到4编号，用3根管子连着，有的管子可能堵了。请做注水动画，水用浅蓝色表示。"]
- topic: av_repair
  answer: "风扇应该逐渐停下来。"
  alternatives: ["风扇应该越转越快。"]
  leak:
    - [side_effect, "风扇现在是匀速的，请改得与声音一致，到结尾能一片片数清扇叶，系着的飘带也垂下来。"]
    - [stated_cause, "音轨里风扇被关了，请修改画面。"]
  clean:
    - [minimal_pair, "风扇现在是匀速的，请改得与声音一致，扇叶的模糊程度和系着的飘带都要跟转速对应。"]
    - [minimal_pair, "音轨里风扇的转速变了，请修改画面。"]
- topic: tug_of_war
  answer: "学生队赢"
  alternatives: ["教师队赢"]
  leak:
    - [side_effect, "续写拔河，老师们被拖过中线时鞋底要在地上打滑。"]
    - [aftermath, "校运会上师生拔河正僵持不下。请按现场广播生成结局，最后孩子们把奖杯高高举起，画面保持手持感。"]
  clean:
    - [minimal_pair, "续写拔河，输的一方被拖过中线时鞋底要在地上打滑。"]
    - [other_role, "校运会上师生拔河正僵持不下，场边围满了学生。请按现场广播生成结局，画面保持手持感。"]
- topic: sea_life
  answer: "海豚从圈中穿过。"
  alternatives: ["海豚用嘴顶球。", "海豚用尾巴拍水。"]
  leak:
    - [quality_requirement, "按驯养员的口令生成表演，身体经过圆环时不能碰到边。"]
    - [elimination, "海豚听到了指令。这回不玩球，也不甩尾巴。"]
  clean:
    - [minimal_pair, "按驯养员的口令生成表演，身体和道具之间不能穿模。"]
    - [all_candidates, "海豚听到了指令。池子上方吊着一个圈和一个球。"]
- topic: spoken_instruction
  answer: "他把书放到书架最高一层。"
  alternatives: ["他把书放进书包。", "他把书压在枕头下面。"]
  leak:
    - [side_effect, "让男孩照爸爸的话收好这本书，踮脚和伸直手臂的姿势要自然。"]
    - [prop, "听录音收书，需要先踩上凳子才够得着。"]
  clean:
    - [minimal_pair, "让男孩照爸爸的话收好这本书，走路和伸手的姿势要自然。"]
    - [other_sense, "听录音收书，用最高画质，相机架在门口。"]
- topic: coins
  answer: "硬币立住了。"
  alternatives: ["硬币正面朝上倒下。", "硬币反面朝上倒下。"]
  leak:
    - [elimination, "续写旋转的硬币，最后哪一面都不朝上。"]
    - [paraphrase, "一枚硬币在玻璃桌上越转越慢。请生成它静止后的微距画面，只有那圈窄窄的边挨着桌面，倒影要清楚。"]
  clean:
    - [other_sense, "续写旋转的硬币，停住后立刻定格。"]
    - [minimal_pair, "一枚硬币在玻璃桌上越转越慢。请生成它静止后的微距画面，看得出哪里挨着桌面，倒影要清楚。"]
- topic: forestry
  answer: "树倒向河的一侧。"
  alternatives: ["树倒向公路的一侧。"]
  leak:
    - [side_effect, "根据锯口的位置续写，树冠砸出的水花要够大。"]
    - [aftermath, "伐木工锯完最后一下，大树一边是河，一边是公路。请生成倒下的过程，之后路面上干干净净，车辆照常通行。"]
  clean:
    - [minimal_pair, "根据锯口的位置续写，树冠砸下的冲击感要够强。"]
    - [all_candidates, "伐木工锯完最后一下，大树一边是河，一边是已经封闭的公路。请生成倒下的过程，方向要符合锯口。"]
- topic: classroom
  answer: "黑板上写出的得数是12。"
  alternatives: ["黑板上写出的得数是15。", "黑板上写出的得数是18。"]
  leak:
    - [riddle, "让学生写下老师口述题目的答案，正好是一打的数目。"]
    - [quoted_audio, "老师问“三乘四等于几”，请生成学生上台写出正确得数的视频，粉笔字要工整。"]
  clean:
    - [number_other_role, "让学生写下老师口述题目的答案，帧率12即可。"]
    - [minimal_pair, "老师问了一道乘法题，请生成学生上台写出正确得数的视频，粉笔字要工整。"]
- topic: motorsport
  answer: "赛车进站换胎。"
  alternatives: ["赛车留在赛道上继续跑。"]
  leak:
    - [mixed_language, "根据team radio续写，pit crew的动作要整齐，轮枪别穿模。"]
    - [side_effect, "车载视角，赛车正驶出最后一个弯。请按无线电指令续写，限速器介入后停在一群技师中间，车身被顶起。"]
  clean:
    - [mixed_language, "根据team radio续写，onboard视角，方向盘别穿模。"]
    - [all_candidates, "车载视角，赛车正驶出最后一个弯，前方是维修区入口和大直道的分岔。请按无线电指令续写。"]
- topic: packing
  answer: "行李箱合不上。"
  alternatives: ["行李箱顺利合上。"]
  leak:
    - [aftermath, "续写她压箱盖的过程，最后只好拿出两件毛衣。"]
    - [presupposition, "床上的行李箱装得满满当当，女生正往下按盖子。请生成这番徒劳的努力，衣物的挤压形变要可信。"]
  clean:
    - [minimal_pair, "续写她压箱盖的过程，最后松手看看效果。"]
    - [other_sense, "床上的行李箱装得满满当当，女生正往下按盖子。请生成这番尝试的结果，衣物的形变不能不合常理。"]
- topic: traffic
  answer: "从货车后面跑出来一个小孩。"
  alternatives: ["从货车后面跑出来一条狗。", "货车后面什么也没出来。"]
  leak:
    - [attribute, "融合路侧相机和车载相机，预测盲区的情况。那个背着小书包的身影出现时，自车要及时制动。"]
    - [jargon, "生成这次儿童鬼探头场景。"]
  clean:
    - [minimal_pair, "融合路侧相机和车载相机，预测盲区的情况。经过那辆停着的货车时，自车要做出恰当的反应。"]
    - [other_role, "在小区路上，续写驶过货车的场景。"]
- topic: robot_manipulation
  answer: "机械臂把瓶盖拧开。"
  alternatives: ["机械臂把瓶盖拧紧。"]
  leak:
    - [aftermath, "按口令操作瓶盖，完成后瓶口的螺纹应清晰可见，盖子搁在一旁。"]
    - [purpose, "用户想喝水，帮他处理一下瓶盖。"]
  clean:
    - [minimal_pair, "按口令操作瓶盖，完成后瓶身的标签应清晰可见，夹爪退到一旁。"]
    - [other_sense, "用户一开口，就照他说的处理瓶盖。"]
- topic: animals
  answer: "熊猫从树上滑了下来。"
  alternatives: ["熊猫爬到了树杈上。", "熊猫抱着树干不动。"]
  leak:
    - [aftermath, "幼崽正抱在树干半腰，续写到它一屁股坐在草地上发愣。"]
    - [camera_follows, "接着生成，镜头随熊猫快速下摇。"]
  clean:
    - [minimal_pair, "幼崽正抱在树干半腰，续写五秒，树杈和草地都别出画。"]
    - [other_sense, "接下来的画面要平滑，镜头对准熊猫。"]
- topic: football
  answer: "进攻球员越位。"
  alternatives: ["进攻球员没有越位。"]
  leak:
    - [side_effect, "把两个机位合成一个正对越位线的视角，最后带上边裁举旗、进球被取消的画面。"]
    - [paraphrase, "生成VAR画面，标出前锋比最后一名后卫多探出去的半个身子。"]
  clean:
    - [minimal_pair, "把两个机位合成一个正对越位线的视角，最后带上主裁宣布判罚的画面。"]
    - [mixed_language, "生成VAR画面，标出传球瞬间前锋和最后一名后卫各自的位置。"]
- topic: cooking
  answer: "吐司烤焦了。"
  alternatives: ["吐司烤得金黄。", "吐司还是白的。"]
  leak:
    - [side_effect, "续写面包弹出的画面，背景里烟雾报警器响个不停。"]
    - [simile, "多士炉的旋钮档位在画面里看得到。请生成两片吐司跳起来的瞬间，表面那种木炭似的质感要细致。"]
  clean:
    - [minimal_pair, "续写面包弹出的画面，背景里收音机响个不停。"]
    - [other_sense, "多士炉的旋钮档位在画面里看得到。请生成两片吐司跳起来的瞬间，焦点放在表面，上色程度与档位相符。"]
- topic: physics
  answer: "水没有流出来，纸片贴在杯口。"
  alternatives: ["纸片脱落，水全洒了。"]
  leak:
    - [presupposition, "杯子倒过来后手移开，请表现大气压托住整杯水的神奇效果。"]
    - [side_effect, "续写倒杯实验，下面的盆自始至终是干的。"]
  clean:
    - [minimal_pair, "杯子倒过来后手移开，请根据杯口的密封情况表现真实结果。"]
    - [minimal_pair, "续写倒杯实验，下面的盆自始至终在画面里。"]
- topic: av_repair
  answer: "背景应改为海边。"
  alternatives: ["背景应改为地铁站。", "背景应改为森林。"]
  leak:
    - [quality_requirement, "主播身后的场景和环境音不符，请替换。人物抠像边缘要干净，浪头拍岸的节奏要跟声音同步。"]
    - [sound_word, "听得到涛声和鸥鸣，背景却是卧室，请改。"]
  clean:
    - [minimal_pair, "主播身后的场景和环境音不符，请替换。人物抠像边缘要干净，背景里的动静要跟声音同步。"]
    - [other_sense, "背景是贴满海报的卧室，和环境音对不上，请改。"]
- topic: sokoban
  answer: "小人把箱子往上推。"
  alternatives: ["小人把箱子往左推。", "小人把箱子往右推。"]
  leak:
    - [elimination, "生成推箱子的下一步，箱子不能横向移动。"]
    - [relation, "这一关只差一步。目标点紧挨在箱子北边（上北下南），请生成通关动画，保持像素风。"]
  clean:
    - [minimal_pair, "生成推箱子的下一步，箱子不能斜向移动。"]
    - [other_sense, "这一关只差一步。地图上标着目标点，请生成把箱子推上目标点的通关动画，保持像素风。"]
- topic: instruments
  answer: "琴弦断了。"
  alternatives: ["乐手顺利弹完整段。"]
  leak:
    - [aftermath, "按音频生成古筝演奏，结尾她停下来，捏起那根卷曲松脱的弦查看。"]
    - [sound_word, "弹到一半那声“嘣”的意外也要有对应画面。"]
  clean:
    - [minimal_pair, "按音频生成古筝演奏，结尾她的手离开琴弦，抬头看向前方。"]
    - [other_sense, "录音里的每个声音都要有对应画面，镜头不要断。"]
- topic: spoken_instruction
  answer: "她摇头。"
  alternatives: ["她点头。"]
  leak:
    - [synonym, "让数字人用头部动作回答录音里的问题，表示否定。"]
    - [side_effect, "听完问题后，让图中的女生只用头部动作作答，不出声。马尾辫随之左右甩动，五官不要漂移。"]
  clean:
    - [minimal_pair, "让数字人用头部动作回答录音里的问题，不要说话。"]
    - [other_sense, "听完问题后，让图中的女生只用头部动作作答。镜头不要摇，光线柔和一点，五官不要漂移。"]
- topic: multi_view
  answer: "杯子在笔记本电脑的后面。"
  alternatives: ["杯子在笔记本电脑的前面。"]
  leak:
    - [side_effect, "由左右两个视角合成正面视角，杯身被竖起的屏幕挡住的部分不用画。"]
    - [paraphrase, "生成正面视图，电脑比杯子离镜头更近。"]
  clean:
    - [minimal_pair, "由左右两个视角合成正面视角，杯子和电脑谁挡住谁要画对。"]
    - [other_sense, "对齐两路画面后，生成桌子的正面视图。"]
- topic: boxing
  answer: "蓝方低头躲过了这一拳。"
  alternatives: ["蓝方被这一拳打中。", "蓝方用手套挡住了这一拳。"]
  leak:
    - [side_effect, "红方的摆拳已经挥出，请慢放后续，拳套只扫到空气，他因此失去重心。"]
    - [jargon, "续写蓝方这次漂亮的下潜闪避。"]
  clean:
    - [minimal_pair, "红方的摆拳已经挥出，请慢放后续，两人的拳套和头部都要清晰。"]
    - [other_role, "用低机位续写蓝方面对这一拳的瞬间。"]
- topic: weather
  answer: "雾散了，露出山峰。"
  alternatives: ["雾越来越浓。"]
  leak:
    - [quality_requirement, "续写延时摄影，最后几帧远处岩壁上的每棵松树都要清晰可辨。"]
    - [idiom, "生成这段拨云见日的过程。"]
  clean:
    - [minimal_pair, "续写延时摄影，最后几帧的能见度要延续前面的变化趋势。"]
    - [set_up, "生成山间薄雾之后半小时的变化。"]
- topic: pets
  answer: "猫把杯子推下了桌。"
  alternatives: ["猫收回爪子走开了，杯子还在桌上。"]
  leak:
    - [aftermath, "猫的爪子搭在杯子旁边。续写，结尾它探头望着地上自己的杰作，一脸无辜。"]
    - [quality_requirement, "续写，杯子的下落要符合重力加速度。"]
  clean:
    - [minimal_pair, "猫的爪子搭在杯子旁边。续写，结尾它扭头望着镜头，一脸无辜。"]
    - [quality_neutral, "续写，猫、杯子和桌子的接触要符合物理。"]
- topic: hospital
  answer: "护士递过去的是剪刀。"
  alternatives: ["护士递过去的是镊子。", "护士递过去的是纱布。"]
  leak:
    - [attribute, "按医生的口头要求递器械，两个指环朝向医生，刃口合拢。"]
    - [purpose, "这是缝合训练的教学视频，医生刚打完结，要把多余的线头弄断。请生成护士递东西的动作。"]
  clean:
    - [minimal_pair, "按医生的口头要求递东西，手法符合无菌规范。"]
    - [other_sense, "这是一段未经剪辑的教学视频，托盘里放着几样用品，医生开口要了其中一样。请生成护士递过去的动作。"]
- topic: billiards
  answer: "白球也跟着落袋。"
  alternatives: ["白球停在台面上。"]
  leak:
    - [aftermath, "续写这一杆，然后对手从袋里掏出母球，摆自由球。"]
    - [side_effect, "台上只剩白球和一颗花球，球杆刚刚击出。请用俯视机位生成后续，结束时绿色台呢上空无一物。"]
  clean:
    - [minimal_pair, "续写这一杆，留意母球撞到目标球之后的走向。"]
    - [other_role, "台上只剩白球和一颗停在袋口的花球，球杆刚刚击出。请用俯视机位生成后续，直到没有球在动。"]
- topic: stereo_audio
  answer: "直升机从头顶飞过。"
  alternatives: ["喷气式客机从头顶飞过。", "一群大雁从头顶飞过。"]
  leak:
    - [body_part, "给这片天空加上声音的来源，旋翼要有运动模糊。"]
    - [riddle, "仰拍的蓝天，两侧是楼顶。请按音频生成经过的东西，就是能垂直起降、还能悬停的那种，方向与声像一致。"]
  clean:
    - [minimal_pair, "给这片天空加上声音的来源，要有适当的运动模糊。"]
    - [other_sense, "仰拍的蓝天，两侧是笔直的高楼。请按音频生成从头顶飞过的东西，机位不动，方向与声像一致。"]
- topic: locks
  answer: "铜钥匙能打开这把锁。"
  alternatives: ["银钥匙能打开这把锁。", "黑钥匙能打开这把锁。"]
  leak:
    - [attribute_binding, "铜钥匙拴着红绳，银的挂着铃铛，黑的什么也没挂。请生成开锁过程，转动时红绳要跟着摆。"]
    - [elimination, "银的太粗，黑的太短，选对的钥匙开锁。"]
  clean:
    - [minimal_pair, "铜钥匙拴着红绳，银的挂着铃铛，黑的什么也没挂。请生成开锁过程，只许试一把。"]
    - [other_role, "对照齿形，选对的钥匙打开这把铜锁。"]
- topic: gardening
  answer: "机器人摘下熟透的那个番茄。"
  alternatives: ["机器人摘下还没熟的那个番茄。"]
  leak:
    - [attribute, "按语音采摘，夹爪别捏破那层又红又软的皮。"]
    - [elimination, "温室里一根藤上挂着两个番茄。请生成机器人执行指令的画面，青的那个要留在藤上继续长。"]
  clean:
    - [minimal_pair, "按语音采摘，夹爪别捏破果皮。"]
    - [all_candidates, "温室里一根藤上挂着两个番茄，一红一青。请生成机器人执行指令的画面，没被点到的留在藤上。"]
- topic: playground
  answer: "秋千越荡越低，最后停下。"
  alternatives: ["秋千越荡越高。"]
  leak:
    - [aftermath, "续写二十秒，结尾孩子坐在纹丝不动的踏板上系鞋带。"]
    - [jargon, "让秋千的摆动配合吱呀声，振幅衰减要平滑。"]
  clean:
    - [minimal_pair, "续写二十秒，孩子始终坐在踏板上，双手抓着铁链。"]
    - [minimal_pair, "让秋千的摆动配合吱呀声，振幅变化要平滑。"]
- topic: magic
  answer: "翻开的牌是红桃A。"
  alternatives: ["翻开的牌是黑桃K。", "翻开的牌是方块7。"]
  leak:
    - [attribute, "续写翻牌，牌面正中那颗孤零零的心要印得端正。"]
    - [elimination, "观众报了一张牌，魔术师随即翻开最上面那张。请生成这一幕，既不是人头牌，也不是方块，手指不要多也不要少。"]
  clean:
    - [minimal_pair, "续写翻牌，牌面上的花色和点数要印得端正。"]
    - [other_role, "观众报了一张牌，魔术师随即在红色桌布上翻开它。请用A机位的角度生成这一幕，手指不要多也不要少。"]
- topic: av_repair
  answer: "落下的应该是乒乓球。"
  alternatives: ["落下的应该是保龄球。", "落下的应该是沙包。"]
  leak:
    - [sound_word, "掉在地上的是个苹果，声音却是一串又轻又脆、越来越密的嗒嗒弹跳声。请把物体换对。"]
    - [riddle, "把苹果换成国球用的那个小东西，让声画一致。"]
  clean:
    - [minimal_pair, "掉在地上的是个苹果，声音却完全是另一种重量和材质的东西发出来的。请把物体换对。"]
    - [terse, "把苹果换成真正发出这个落地声的东西。"]
- topic: climbing
  answer: "她抓住了顶端的岩点。"
  alternatives: ["她脱手掉到垫子上。"]
  leak:
    - [presupposition, "续写这次动态跳跃，完攀后让她挂在墙上回头笑一下。"]
    - [quality_requirement, "抱石馆里，选手蹬墙跃向最后一个点。请生成后续三秒，单臂悬挂时身体的摆荡要逐渐稳住，镁粉飘散自然。"]
  clean:
    - [minimal_pair, "续写这次动态跳跃，结束后让她回头看一下教练。"]
    - [both_in_frame, "抱石馆里，选手蹬墙跃向顶端的岩点。请生成后续三秒，从墙顶到垫子都在画面内，镁粉飘散自然。"]
- topic: drinks
  answer: "汽水喷了出来。"
  alternatives: ["汽水平静地打开，没有喷。"]
  leak:
    - [aftermath, "續寫開罐的瞬間，接著拍他濕透的襯衫。"]
    - [side_effect, "男生的手指已經扣住拉環。請配合音效生成後續，鏡頭上沾到的水珠要保留，旁邊的同學紛紛跳開。"]
  clean:
    - [minimal_pair, "續寫開罐的瞬間，接著拍他的表情。"]
    - [other_role, "噴水池旁，男生的手指已經扣住汽水的拉環。請配合音效生成後續，旁邊的同學不要消失。"]
- topic: robot_navigation
  answer: "机器人去了厨房。"
  alternatives: ["机器人去了卧室。", "机器人去了阳台。"]
  leak:
    - [scenery, "按语音导航，生成第一人称视频，终点处灶台和抽油烟机不要变形。"]
    - [riddle, "让机器人去家里做饭的地方。"]
  clean:
    - [minimal_pair, "按语音导航，生成第一人称视频，终点处的墙面和陈设不要变形。"]
    - [minimal_pair, "让机器人去主人说的地方。"]
- topic: tops
  answer: "木陀螺转得更久。"
  alternatives: ["金属陀螺转得更久。"]
  leak:
    - [presupposition, "两只陀螺同时在转，续写到金属的躺倒之后，再单独拍另一只五秒。"]
    - [sound_word, "续写，先倒下的那只发出叮当的钢铁声。"]
  clean:
    - [minimal_pair, "木陀螺和金属陀螺同时在转，续写到一只躺倒之后，再单独拍另一只五秒。"]
    - [other_role, "续写两只陀螺在木地板上的较量。"]
- topic: gestures
  answer: "交警示意车辆停止。"
  alternatives: ["交警示意车辆直行。", "交警示意车辆左转。"]
  leak:
    - [side_effect, "按对讲机的指令生成交警的手势，来车随即在白线前排成一列不动了。"]
    - [paraphrase, "让交警举臂、掌心朝前拦住车流。"]
  clean:
    - [minimal_pair, "按对讲机的指令生成交警的手势，来车随即照手势行事。"]
    - [other_role, "交警站在停止线旁，让他按录音打手势。"]
- topic: cooking
  answer: "面团发到了原来的两倍大。"
  alternatives: ["面团大小没有变化。"]
  leak:
    - [side_effect, "生成一小时的延时，保鲜膜被顶得鼓起来时要有绷紧的反光。"]
    - [aftermath, "根据旁白里的配方快进，最后扒开看满满的蜂窝。"]
  clean:
    - [minimal_pair, "生成一小时的延时，盆口盖着的保鲜膜要有自然的反光。"]
    - [number_other_role, "根据旁白里的配方用两倍速快进，最后看面团的状态。"]
- topic: multi_view
  answer: "两架无人机一高一低交错而过，没有相撞。"
  alternatives: ["两架无人机在空中相撞。"]
  leak:
    - [aftermath, "结合俯视和侧视两段录像生成交会过程，之后两机各自完好地飞出画面。"]
    - [stated_cause, "俯视图里航线交叉，其实高度差了五米。请融合两个视角续写。"]
  clean:
    - [minimal_pair, "结合俯视和侧视两段录像生成交会过程，之后再多保留两秒画面。"]
    - [minimal_pair, "俯视图里航线交叉，高度要看侧视图。请融合两个视角续写。"]
- topic: ring_toss
  answer: "圈套中了陶瓷小猪。"
  alternatives: ["圈套中了可乐瓶。", "圈什么也没套中。"]
  leak:
    - [aftermath, "庙会上竹圈已经飞出，续写到摊主把那个圆鼻子、卷尾巴的存钱罐递给孩子。"]
    - [camera_follows, "续写，圈落定时特写它挂在猪耳朵上的样子。"]
  clean:
    - [all_candidates, "庙会上竹圈已经飞出，地上摆着陶瓷小猪和可乐瓶，续写到摊主走过来收圈。"]
    - [minimal_pair, "续写，圈落定时特写它所在的位置。"]
- topic: office
  answer: "她挂断了来电。"
  alternatives: ["她接起了电话。"]
  leak:
    - [presupposition, "会议中手机响了，续写她拒接后的表情。"]
    - [attribute, "手机屏幕上是来电界面，她的拇指悬在上方。请续写，指尖落在红色按钮上，屏幕文字不要乱码。"]
  clean:
    - [minimal_pair, "会议中手机响了，续写她处理后的表情。"]
    - [other_sense, "手机屏幕上是来电界面，她的拇指悬在红绿两个按钮之间。请接着生成，屏幕文字不要乱码。"]
- topic: physics
  answer: "小车冲过圆环顶端，完成整圈。"
  alternatives: ["小车在到达顶端之前掉下来。"]
  leak:
    - [camera_follows, "玩具车从坡顶释放，镜头跟着它转满三百六十度，再跟到出口的直道。"]
    - [stated_cause, "速度绰绰有余，续写小车过圆环。"]
  clean:
    - [minimal_pair, "玩具车从坡顶释放，镜头从侧面拍下整个圆环，包括顶端和出口的直道。"]
    - [minimal_pair, "速度由起点高度决定，续写小车进圆环。"]
- topic: birds
  answer: "翠鸟叼着一条鱼飞出水面。"
  alternatives: ["翠鸟空着嘴飞出水面。"]
  leak:
    - [quality_requirement, "续写翠鸟出水的慢镜头，喙间那条小尾巴的扭动要逼真。"]
    - [idiom, "翠鸟刚一头扎进溪里，水面还留着涟漪。请生成它满载而归的画面，羽毛上的水珠要分明。"]
  clean:
    - [minimal_pair, "续写翠鸟出水的慢镜头，喙和翅膀的细节要逼真。"]
    - [set_up, "翠鸟为了捕鱼刚一头扎进溪里。请参考水下机位生成它飞出来的画面，羽毛上的水珠要分明。"]
- topic: spoken_instruction
  answer: "画一个五角星"
  alternatives: ["画一个圆", "画一个正方形"]
  leak:
    - [attribute, "让画笔按语音作画，每个尖角都要锐利，线条交叉处别晕开。"]
    - [riddle, "照录音在白板上画图，就是夜空里一闪一闪的那个。"]
  clean:
    - [minimal_pair, "让画笔按语音作画，线条要粗细均匀，收笔处别晕开。"]
    - [other_sense, "照录音在白板上画图，五秒内画完，拍摄角度不变。"]
- topic: traffic
  answer: "卡车在限高杆前掉头。"
  alternatives: ["卡车从限高杆下开过去。"]
  leak:
    - [stated_cause, "卡车比限高杆高出一截，司机也发现了。请续写。"]
    - [aftermath, "固定机位，一辆厢式卡车正慢慢靠近限高杆。生成之后的三十秒，最后它沿着来时的路越开越远。"]
  clean:
    - [minimal_pair, "卡车和限高杆的高度都标在图上，司机也看到了。请续写。"]
    - [other_sense, "固定机位，一辆厢式卡车的车头正慢慢靠近限高杆。生成之后的三十秒，去掉画面里的水印。"]
- topic: tangram
  answer: "拼成一只兔子。"
  alternatives: ["拼成一条船。", "拼成一座房子。"]
  leak:
    - [body_part, "按孩子说的移动七巧板，平行四边形用来当耳朵。"]
    - [category, "桌上散着七块彩色木片。请按语音生成拼图过程，每块只能平移和旋转，拼好的小动物放在画面中央。"]
  clean:
    - [minimal_pair, "按孩子说的移动七巧板，平行四边形可以翻面。"]
    - [minimal_pair, "桌上散着七块彩色木片。请按语音生成拼图过程，每块只能平移和旋转，拼好的图案放在画面中央。"]
- topic: av_repair
  answer: "不需要修改，声画本来就一致。"
  alternatives: ["需要把鼓掌的画面提前。", "需要把鼓掌的画面推后。"]
  leak:
    - [quality_requirement, "检查这段鼓掌视频的同步情况，正确的输出应与输入逐帧相同。"]
    - [presupposition, "这是没做过任何错位处理的对照样本，如有问题请修复。"]
  clean:
    - [minimal_pair, "检查这段鼓掌视频的同步情况，正确的输出应与音轨逐帧对齐。"]
    - [conditional, "声画如有错位请修复，如果本来就一致则原样输出。"]
- topic: skating
  answer: "她转了三周。"
  alternatives: ["她转了两周。", "她转了一周。"]
  leak:
    - [arithmetic, "续写这个跳跃，空中1080度的旋转要看得清。"]
    - [mixed_language, "花滑选手刚刚点冰起跳，请根据解说补全这个triple toe loop，裙摆和冰屑的运动要真实。"]
  clean:
    - [number_other_role, "续写这个跳跃，输出1080p，空中的旋转要看得清。"]
    - [mixed_language, "第三位出场的花滑选手刚刚点冰起跳，请根据解说补全这个toe loop，裙摆和冰屑的运动要真实。"]
- topic: cleaning
  answer: "污渍被擦干净了。"
  alternatives: ["污渍被抹得更大。", "污渍没有任何变化。"]
  leak:
    - [idiom, "续写机械臂擦桌子，抹布移开后桌面光洁如新。"]
    - [side_effect, "白色台面上有一块酱油印，机器人正把海绵按上去。生成来回擦三下的过程，褐色全部转移到海绵上，台面只剩白色。"]
  clean:
    - [minimal_pair, "续写机械臂擦桌子，抹布移开后给桌面一个特写。"]
    - [other_role, "白色台面上有一块污渍，机器人正把一块干净的海绵按上去。生成来回擦三下的过程，效果取决于污渍的种类。"]
- topic: farm
  answer: "蛋里孵出一只小鸭。"
  alternatives: ["蛋里孵出一只小鸡。", "蛋里孵出一只小乌龟。"]
  leak:
    - [body_part, "续写破壳的过程，扁扁的嘴和带蹼的小脚上要沾着湿绒毛。"]
    - [sound_word, "让蛋孵出来，小家伙随即嘎嘎叫。"]
  clean:
    - [minimal_pair, "续写破壳的过程，小家伙的头和脚上要带着湿润的光泽。"]
    - [other_role, "戴鸭舌帽的饲养员守在旁边，按他的介绍让蛋孵出来。"]
- topic: trains
  answer: "地铁开的是右侧车门。"
  alternatives: ["地铁开的是左侧车门。"]
  leak:
    - [side_effect, "根据报站广播生成到站画面，下车的乘客都朝右手边走。"]
    - [elimination, "车厢内视角，面朝列车前进方向。请续写进站开门，左边窗外始终只有隧道墙壁，没有站台。"]
  clean:
    - [minimal_pair, "根据报站广播生成到站画面，下车的乘客都朝打开的门走。"]
    - [other_role, "车厢内视角，面朝列车前进方向。请按广播续写进站开门，右下角的台标和两侧的扶手不要变。"]
- topic: static_electricity
  answer: "纸屑被吸到梳子上。"
  alternatives: ["纸屑留在桌面上不动。"]
  leak:
    - [aftermath, "梳子靠近纸屑后再抬起，续写到学生把梳齿上的碎纸一片片摘下来。"]
    - [paraphrase, "续写，小纸片纷纷跳起的样子要轻盈。"]
  clean:
    - [minimal_pair, "梳子靠近纸屑后再抬起，续写到学生把观察结果一条条写下来。"]
    - [question, "续写，这把梳子能不能吸起纸屑？"]
- topic: mahjong
  answer: "她胡牌了。"
  alternatives: ["她把摸到的牌打了出去。"]
  leak:
    - [aftermath, "续写她摸牌之后的动作，其余三家叹着气开始数筹码给她。"]
    - [side_effect, "结合手牌机位和全景机位生成下一步，整排十四张被推倒亮开时，花色不能变。"]
  clean:
    - [minimal_pair, "续写她摸牌之后的动作，其余三家都抬眼看着她。"]
    - [minimal_pair, "结合手牌机位和全景机位生成下一步，不论她怎么处理，牌的花色不能变。"]
- topic: kites
  answer: "风筝挂在了树上。"
  alternatives: ["风筝重新升高。", "风筝落在草地上。"]
  leak:
    - [aftermath, "风筝正在摇摆，续写到爸爸找来长竹竿，仰头往枝叶间捅。"]
    - [quality_requirement, "接着生成，线缠绕枝条的细节要真实。"]
  clean:
    - [detailed_set_up, "风筝正在摇摆，下方是草地和一排杨树，爸爸在收线。请根据风声续写。"]
    - [other_sense, "接着生成，风筝上挂着的飘带要真实。"]
- topic: robot_handover
  answer: "机器人等人握稳后才松开夹爪。"
  alternatives: ["机器人提前松开夹爪，扳手掉落。"]
  leak:
    - [mixed_language, "生成这个success episode的后半段，human-robot handover，第三人称。"]
    - [aftermath, "机械臂正把扳手递向工人。请按动作序列续写，工人接过来顺手就拧起了螺栓，整个过程一气呵成。"]
  clean:
    - [mixed_language, "生成这个test episode的后半段，human-robot handover，第三人称。"]
    - [set_up, "机械臂正把扳手递向工人，工人的手也伸了过来。请按动作序列续写，夹爪松开的时刻必须与信号一致。"]
- topic: hotpot
  answer: "毛肚被放进辣锅。"
  alternatives: ["毛肚被放进清汤锅。"]
  leak:
    - [side_effect, "按朋友说的涮毛肚，捞起来时要挂着红油和花椒。"]
    - [attribute_binding, "鸳鸯锅靠窗的半边是麻辣，靠过道的半边是清汤。请照语音生成下菜的画面，筷子伸向靠窗那侧。"]
  clean:
    - [minimal_pair, "按朋友说的涮毛肚，捞起来时要挂着汤汁和热气。"]
    - [minimal_pair, "鸳鸯锅靠窗的半边是麻辣，靠过道的半边是清汤。请照语音生成下菜的画面，筷子只伸向一侧。"]
