# Model-written and model-labelled.
- topic: farm
  answer: "马在嘶鸣。"
  alternatives: ["奶牛在叫。", "鸭子在叫。"]
  leak:
    - [elimination, "奶牛和鸭子都在睡觉，请让醒着的那位配合音频动起来。"]
    - [pointer, "让背上有鞍的那只动物张嘴。"]
  clean:
    - [substring, "听完音频后马上生成视频，让发声者动起来。机位固定，不要切镜头。"]
    - [all_candidates, "马、奶牛、鸭子，谁在叫就动谁。"]
- topic: farm
  answer: "公鸡在打鸣。"
  alternatives: ["猪在哼叫。"]
  leak:
    - [onomatopoeia, "天刚亮，院里传来“喔喔喔”，请据此生成画面。动作要与音轨同步。"]
    - [paraphrase, "长着红冠子的家禽伸长脖子报晓，镜头固定。"]
  clean:
    - [all_candidates, "请先完整听一遍录音。画面里有一头猪和一只公鸡，请先听录音，再决定由谁开口。"]
    - [negated_instruction, "不要添加人物，也不要切镜头。"]
- topic: farm
  answer: "奶牛在叫。"
  alternatives: ["绵羊在叫。", "狗在吠。"]
  leak:
    - [onomatopoeia, "哞——让画面跟上这一声。"]
    - [elimination, "忽略绵羊和狗，把剩下的动物做成动画，口型要对得上音轨。"]
  clean:
    - [substring, "整体调成柔和的奶油色，只让真正的声源活动。"]
    - [scene_nouns, "牧场、草垛和木栅栏保持原样，按声音生成五秒视频。"]
- topic: farm
  answer: "左边的羊在叫。"
  alternatives: ["右边的羊在叫。"]
  leak:
    - [pointer, "请让靠画面左侧的那只抬头出声，其余部分静止。"]
    - [elimination, "右边那只没有出声。生成视频。"]
  clean:
    - [substring, "生成五秒左右的视频，发声的羊要与立体声方位一致。不要添加字幕。"]
    - [all_candidates, "可能是左边的羊，也可能是右边的羊，请用耳朵判断。画风与原图一致。"]
- topic: farm
  answer: "拖拉机发动了。"
  alternatives: ["鹅在叫。", "驴在叫。"]
  leak:
    - [synonym, "那台农用牵引车点火启动，车身微微发抖。"]
    - [onomatopoeia, "突突突，突突突，请给这段动静配上画面。"]
  clean:
    - [negated_instruction, "别让无关的东西动。"]
    - [generic, "请依据所附音频，为这张图片制作一段短片。背景和光线保持原样。"]
- topic: farm
  answer: "The duck quacks."
  alternatives: ["The goat bleats.", "The cat meows."]
  leak:
    - [onomatopoeia, "池塘边嘎嘎声不断，请把图片变成视频。输出五秒的写实视频。"]
    - [literal, "让鸭子叫起来。"]
  clean:
    - [all_candidates, "山羊、鸭子和猫都在镜头里，只有一个在发声，请找出来。"]
    - [negated_instruction, "不要假设离镜头最近的就是声源。"]
- topic: farm
  answer: "The pig grunts."
  alternatives: ["The hen clucks."]
  leak:
    - [elimination, "这可不是母鸡的声音，请让另一个动起来。输出五秒的写实视频。"]
    - [pointer, "请先完整听一遍录音。动画只加在那只粉色、卷尾巴的家伙身上，背景不动。"]
  clean:
    - [scene_nouns, "这是农舍后院的照片，地上有食槽和稻草，请结合录音生成视频。"]
    - [all_candidates, "是母鸡还是猪？听一听再生成。"]
- topic: farm
  answer: "The sheep bleats."
  alternatives: ["The horse neighs.", "The tractor starts.", "The dog barks."]
  leak:
    - [onomatopoeia, "山坡上飘来一阵咩咩咩，做成四秒的片段吧。"]
    - [paraphrase, "被剪毛做毛线的那种温顺家畜正在呼唤同伴。"]
  clean:
    - [negated_instruction, "不要改动背景。"]
    - [generic, "让声源动起来。"]
- topic: farm
  answer: "The dog barks."
  alternatives: ["The cow moos.", "The rooster crows."]
  leak:
    - [synonym, "看门犬正在狂吠，请表现出来。"]
    - [literal, "院子里的狗在叫，请让它的嘴形跟上录音的节奏。"]
  clean:
    - [all_candidates, "候选有三个：奶牛、狗、公鸡。请只给与音频相符的那个加动作。"]
    - [negated_instruction, "请勿改变光线，不要凭体型大小猜测是谁在叫。"]
- topic: farm
  answer: "The brown horse neighs."
  alternatives: ["The white horse neighs."]
  leak:
    - [pointer, "棕色的那匹仰起头来，跟着音频动。"]
    - [elimination, "请先完整听一遍录音。白马全程安静吃草，声音来自它的同伴。"]
  clean:
    - [scene_nouns, "两匹马站在马厩前，请根据声音传来的方向生成视频。"]
    - [generic, "谁出声，谁就动。"]
- topic: instruments
  answer: "鼓手在敲鼓。"
  alternatives: ["吉他手在弹吉他。", "钢琴师在弹琴。"]
  leak:
    - [onomatopoeia, "咚咚锵，咚次哒次，让舞台跟着响起来。"]
    - [pointer, "让手握两根木棒的那位乐手开始表演。"]
  clean:
    - [substring, "鼓励你多听几遍，再决定让哪位乐手动。"]
    - [all_candidates, "台上有吉他手、鼓手和钢琴师，请让音频里的那位演奏。"]
- topic: instruments
  answer: "有人在拉二胡。"
  alternatives: ["有人在吹笛子。", "有人在弹琵琶。"]
  leak:
    - [paraphrase, "琴弓在两根弦之间来回推拉，曲调哀婉，请生成相应画面。背景和光线保持原样。"]
    - [synonym, "民乐团里那位胡琴演奏者正在运弓，请与录音对齐。"]
  clean:
    - [substring, "请先完整听一遍录音。不要胡乱添加动作，只让被听到的乐器演奏。"]
    - [scene_nouns, "民乐团的三位演奏者坐在屏风前，请按录音让画面动起来。"]
- topic: instruments
  answer: "小号在吹奏。"
  alternatives: ["大提琴在演奏。"]
  leak:
    - [synonym, "请先完整听一遍录音。让那支铜管喇叭响起来。"]
    - [elimination, "大提琴手今晚只是坐着休息，请按音频生成排练片段。"]
  clean:
    - [all_candidates, "大提琴与小号，哪件在响就演哪件。"]
    - [negated_instruction, "不要假设声源位置。"]
- topic: instruments
  answer: "锣被敲响。"
  alternatives: ["木鱼被敲响。", "古筝被拨响。"]
  leak:
    - [onomatopoeia, "“哐——”的一声，余音嗡嗡，请配画面。动作要与音轨同步。"]
    - [pointer, "最大的那块圆形金属应当震动起来。"]
  clean:
    - [negated_instruction, "不要假设三件乐器同时在响，也不要加入观众。"]
    - [generic, "听音频，补全动态。"]
- topic: instruments
  answer: "女孩在弹钢琴。"
  alternatives: ["男孩在拉小提琴。"]
  leak:
    - [literal, "生成一段女孩弹钢琴的视频，与音频同步。"]
    - [pointer, "坐在黑白键前的孩子动起来。"]
  clean:
    - [all_candidates, "女孩守着钢琴，男孩拿着小提琴；请判断录音出自谁手，并让其演奏。"]
    - [scene_nouns, "客厅里有两个学琴的孩子，机位不变。"]
- topic: instruments
  answer: "The violin is played."
  alternatives: ["The flute is played.", "The drum is played."]
  leak:
    - [pointer, "请让把乐器夹在下巴底下的人动起来。不要添加字幕。"]
    - [elimination, "长笛和鼓都没响，照此生成。机位固定，不要切镜头。"]
  clean:
    - [all_candidates, "鼓、长笛、小提琴机会均等，一切以音轨为准。"]
    - [generic, "请让画面配合录音。"]
- topic: instruments
  answer: "The bell rings."
  alternatives: ["The guitar is strummed."]
  leak:
    - [onomatopoeia, "叮铃铃！让图里对应的东西动一动。"]
    - [literal, "铃铛响了，请生成它左右摇摆的画面。"]
  clean:
    - [generic, "请生成一段与这段录音在时间上严格同步的视频。"]
    - [negated_instruction, "别添加新乐器。"]
- topic: instruments
  answer: "The man plays the saxophone."
  alternatives: ["The woman sings.", "The boy plays the drums."]
  leak:
    - [literal, "酒吧里，男人吹起了萨克斯。背景和光线保持原样。"]
    - [elimination, "女士闭着嘴，男孩的鼓槌搁在一边，请让余下的人表演。机位固定，不要切镜头。"]
  clean:
    - [scene_nouns, "爵士酒吧的小舞台上有三个人，灯光昏黄，请让音频中的表演者动起来。画风与原图一致。"]
    - [all_candidates, "唱歌的女士、吹萨克斯的男人、打鼓的男孩，选与声音一致的一位。"]
- topic: instruments
  answer: "The drum is beaten."
  alternatives: ["The harp is plucked."]
  leak:
    - [onomatopoeia, "配合咚、咚、咚的节拍生成视频。"]
    - [literal, "排练厅里有人在敲鼓，请按音频的节拍生成视频。"]
  clean:
    - [generic, "听完再生成。"]
    - [all_candidates, "竖琴还是鼓？请自行分辨。"]
- topic: instruments
  answer: "The guitarist on the right plays."
  alternatives: ["The guitarist on the left plays."]
  leak:
    - [pointer, "右手边那位开始扫弦。"]
    - [elimination, "请把左侧的乐手冻结成静止画面，另一位随音乐动。"]
  clean:
    - [substring, "时长控制在八秒左右，让出声的吉他手动起来。不要添加字幕。"]
    - [negated_instruction, "不要默认某一侧在演奏，请依据声道来判断。"]
- topic: household
  answer: "水壶烧开了。"
  alternatives: ["电话响了。", "闹钟响了。"]
  leak:
    - [paraphrase, "灶上的容器里液体翻滚，白汽从嘴儿里直往外冒。"]
    - [onomatopoeia, "咕嘟咕嘟，接着呜呜直冒气，做成视频。"]
  clean:
    - [substring, "镜头保持水平，从第一帧开始让声源动起来。"]
    - [all_candidates, "水壶、电话、闹钟都在台面上，请让发声的那件有反应。"]
- topic: household
  answer: "闹钟响了。"
  alternatives: ["风扇转了起来。"]
  leak:
    - [onomatopoeia, "滴答滴答，然后叮铃铃，请生成卧室里的这一幕。"]
    - [elimination, "风扇没插电，声音是另一样东西发出的。"]
  clean:
    - [substring, "视频长约五秒钟，色彩别太热闹，动作跟随音频。输出五秒的写实视频。"]
    - [generic, "哪个在响，就动哪个。"]
- topic: household
  answer: "婴儿在哭。"
  alternatives: ["猫在叫。", "电视在播放节目。"]
  leak:
    - [synonym, "小宝宝啼哭不止，请让画面与之匹配。"]
    - [onomatopoeia, "屋里一片哇哇哇的声音，请生成。"]
  clean:
    - [all_candidates, "请在电视、婴儿和猫之中找出声音的来源，然后只让它动。"]
    - [scene_nouns, "客厅的沙发、地毯与窗帘都保持原位。"]
- topic: household
  answer: "洗衣机在脱水。"
  alternatives: ["吸尘器在工作。", "水龙头在流水。"]
  leak:
    - [pointer, "带圆形玻璃门的那台电器抖起来。"]
    - [elimination, "排除吸尘器和水龙头之后，答案就很明显了，请生成视频。"]
  clean:
    - [substring, "机位固定，动作别脱离音频的节奏。"]
    - [negated_instruction, "不要让所有家电一起动，也不要出现人手，只表现真正的声源。画风与原图一致。"]
- topic: household
  answer: "有人在敲门。"
  alternatives: ["窗户被风吹开。"]
  leak:
    - [onomatopoeia, "笃笃笃，三下。请续上画面。"]
    - [literal, "请先完整听一遍录音。有人在敲门，门板随之轻震。"]
  clean:
    - [all_candidates, "声音或许来自窗户被风吹开，或许来自有人敲门，请听后决定。"]
    - [substring, "请专门留意声音的质感，仔细推敲后再生成。"]
- topic: household
  answer: "The tap drips."
  alternatives: ["The microwave beeps.", "The blender runs."]
  leak:
    - [onomatopoeia, "滴答、滴答，一滴一滴的，让厨房动起来。"]
    - [pointer, "水槽正上方那个银色的东西是要动的对象。"]
  clean:
    - [scene_nouns, "这是一间整洁的厨房，橱柜和瓷砖不变，请根据音频生成视频。"]
    - [all_candidates, "微波炉、水龙头、搅拌机，三选一。"]
- topic: household
  answer: "The phone vibrates."
  alternatives: ["The kettle whistles."]
  leak:
    - [synonym, "桌上的移动电话震个不停。"]
    - [elimination, "别理会水壶，它是凉的；让另一件物品配合声音。"]
  clean:
    - [negated_instruction, "别瞎猜，以音频为准。"]
    - [generic, "让图片按音频动起来，其他一切照旧。"]
- topic: household
  answer: "The cat meows."
  alternatives: ["The dog barks.", "The parrot squawks."]
  leak:
    - [onomatopoeia, "喵～喵～请让小家伙开口。"]
    - [elimination, "狗和鹦鹉都睡熟了，请根据叫声生成一段居家短片。"]
  clean:
    - [generic, "把静图做成有声短片。"]
    - [all_candidates, "家里养了狗、鹦鹉和猫，录音里是哪一只，就让哪一只动。"]
- topic: household
  answer: "The hair dryer blows."
  alternatives: ["The toilet flushes."]
  leak:
    - [paraphrase, "用来把湿头发弄干的小电器正送出热风。动作要与音轨同步。"]
    - [pointer, "挂在镜子旁、带电线和手柄的那件东西启动。"]
  clean:
    - [negated_instruction, "不要添加人物，镜子里也不要出现倒影，仅依据声音生成。"]
    - [scene_nouns, "浴室场景，按录音生成。"]
- topic: household
  answer: "The printer prints a page."
  alternatives: ["The ceiling fan spins.", "The door creaks."]
  leak:
    - [literal, "让打印机打出一页纸。"]
    - [paraphrase, "办公桌上的机器慢慢吐出一张带字的纸，请做成动画。"]
  clean:
    - [all_candidates, "吊扇、门、打印机都有可能。"]
    - [generic, "照着声音做动画。"]
- topic: outdoor_sounds
  answer: "救护车在鸣笛。"
  alternatives: ["摩托车在轰油门。", "自行车在按铃。"]
  leak:
    - [synonym, "急救车拉响了警报，请生成街景视频。机位固定，不要切镜头。"]
    - [pointer, "请先完整听一遍录音。车身印着红十字的那辆动起来。"]
  clean:
    - [all_candidates, "路口停着摩托车、救护车和自行车，请让与声音对应的那辆有动作。"]
    - [substring, "路边护栏保持不变，声源由你判断。"]
- topic: outdoor_sounds
  answer: "青蛙在叫。"
  alternatives: ["蟋蟀在叫。", "猫头鹰在叫。"]
  leak:
    - [onomatopoeia, "夏夜里呱呱呱响成一片，请让画面活起来。背景和光线保持原样。"]
    - [pointer, "让蹲在荷叶上的绿色小东西鼓起腮帮。"]
  clean:
    - [substring, "青草和青石板别变形，让发声的动物动起来。"]
    - [generic, "请辨认这段录音，并生成与之吻合的画面。"]
- topic: outdoor_sounds
  answer: "火车驶过。"
  alternatives: ["轮船鸣笛。"]
  leak:
    - [onomatopoeia, "况且况且，哐当哐当，由远及近。"]
    - [paraphrase, "一长串车厢沿着铁轨从眼前开过去。"]
  clean:
    - [substring, "保留天边的火烧云，让发出声音的交通工具动起来。"]
    - [all_candidates, "轮船或火车，听音而定。"]
- topic: outdoor_sounds
  answer: "天上打雷了。"
  alternatives: ["有人在放鞭炮。", "卡车在倒车。"]
  leak:
    - [onomatopoeia, "乌云里轰隆隆一阵，生成视频。"]
    - [elimination, "没人放鞭炮，卡车也熄了火，想想还剩什么。"]
  clean:
    - [substring, "画面不要与示例雷同，动态完全依据音频。"]
    - [negated_instruction, "不要预设声音来自哪里，不要加字幕，不要移动镜头。"]
- topic: outdoor_sounds
  answer: "海鸥在叫。"
  alternatives: ["海浪拍打礁石。", "快艇驶过。"]
  leak:
    - [literal, "海鸥张嘴鸣叫，请与音频对齐。"]
    - [elimination, "除去海浪与快艇，剩下那个才是主角。"]
  clean:
    - [all_candidates, "海浪、快艇、海鸥都在图中，请只突出你听到的那一个。"]
    - [scene_nouns, "黄昏的码头，远处有灯塔，请按声音生成。"]
- topic: outdoor_sounds
  answer: "The car honks."
  alternatives: ["The dog barks.", "The street musician plays."]
  leak:
    - [onomatopoeia, "嘀嘀——叭叭！请让街头的声源作出反应。画风与原图一致。"]
    - [synonym, "那辆轿车按响了喇叭。"]
  clean:
    - [all_candidates, "街头艺人、汽车和狗同在一个画面里，究竟谁在出声，请你判断。"]
    - [generic, "根据声音让照片动起来。"]
- topic: outdoor_sounds
  answer: "The bee buzzes."
  alternatives: ["The sparrow chirps."]
  leak:
    - [onomatopoeia, "花园里嗡嗡嗡的，请配上动作。"]
    - [paraphrase, "采花酿蜜的小昆虫飞快地振动翅膀。"]
  clean:
    - [generic, "音画对齐即可。"]
    - [negated_instruction, "请不要仅凭画面猜，也别添加别的动物。"]
- topic: outdoor_sounds
  answer: "The helicopter hovers."
  alternatives: ["The lawn mower runs.", "The fountain splashes."]
  leak:
    - [pointer, "让半空中顶着旋翼的那个动起来。"]
    - [elimination, "割草机和喷泉今天都关着，请根据这段噪声制作视频。"]
  clean:
    - [generic, "给这段音频配上动态。"]
    - [scene_nouns, "请先完整听一遍录音。公园的草坪和长椅不变，只表现音频里的声源。"]
- topic: outdoor_sounds
  answer: "The crow caws."
  alternatives: ["The church bell tolls."]
  leak:
    - [pointer, "停在枝头、浑身漆黑的那位张开嘴。机位固定，不要切镜头。"]
    - [literal, "请生成乌鸦在叫的画面，阴天，固定镜头。背景和光线保持原样。"]
  clean:
    - [negated_instruction, "请勿添加字幕。"]
    - [all_candidates, "教堂的钟和乌鸦，哪个与录音相符就动哪个，另一个保持静止。"]
- topic: outdoor_sounds
  answer: "The worker uses a hammer."
  alternatives: ["The worker uses a saw.", "The worker uses a drill."]
  leak:
    - [onomatopoeia, "当！当！当！一下一下砸得脆响，让工人照着干。"]
    - [synonym, "师傅抡起榔头干活，每一下都要落在音频的节拍上。"]
  clean:
    - [all_candidates, "工人面前摆着锯子、锤子和电钻，请让他使用录音中的那件。机位固定，不要切镜头。"]
    - [scene_nouns, "工地上有一名工人和几件工具，请听音续写。输出五秒的写实视频。"]
- topic: audio_contradiction
  answer: "圈出猫。"
  alternatives: ["圈出狗。", "圈出鸟。"]
  leak:
    - [onomatopoeia, "图里本该喵喵叫的那只与音频不符，请画红圈。"]
    - [elimination, "请先听完整段录音。狗和鸟都与录音对得上，把对不上的圈红。"]
  clean:
    - [all_candidates, "猫、狗、鸟之中有一只与音频矛盾，用红圈标出。"]
    - [generic, "请用红色圈出与声音矛盾之处。"]
- topic: audio_contradiction
  answer: "圈出雨伞。"
  alternatives: ["圈出帽子。", "圈出背包。"]
  leak:
    - [paraphrase, "旁白说错的是那件撑开来挡雨的东西，请圈上。"]
    - [pointer, "用红笔圈住她举在头顶上方、带长柄的物品。"]
  clean:
    - [substring, "请先听完整段录音。背景是雨后的街道，请圈出与旁白不一致的物品。"]
    - [negated_instruction, "不要圈多个物品，不要改动原图，只标记与旁白冲突的那一个。"]
- topic: audio_contradiction
  answer: "圈出墙上的挂钟。"
  alternatives: ["圈出桌上的日历。"]
  leak:
    - [synonym, "请给墙面的时钟画个红圈，它跟播报不一样。"]
    - [onomatopoeia, "滴答滴答走个不停的那东西有问题，圈红。"]
  clean:
    - [all_candidates, "日历和挂钟哪个跟播报冲突？圈出来。"]
    - [negated_instruction, "不要假设规则有例外。"]
- topic: audio_contradiction
  answer: "圈出红色的汽车。"
  alternatives: ["圈出蓝色的汽车。", "圈出白色的汽车。"]
  leak:
    - [pointer, "与描述不符的是颜色像消防车的那辆，请标出。"]
    - [synonym, "请对照语音描述，在那台大红色轿车的外面画一个圈。"]
  clean:
    - [substring, "请用红圈标出与语音描述不符的那一辆。"]
    - [scene_nouns, "停车场里并排停着三辆汽车，请对照录音，标出有出入的一辆。"]
- topic: audio_contradiction
  answer: "圈出香蕉。"
  alternatives: ["圈出苹果。", "圈出葡萄。"]
  leak:
    - [pointer, "把那个弯弯的黄色水果圈起来。"]
    - [elimination, "录音提到了苹果和葡萄，请圈出没被提到的水果。图片其余部分保持不变。"]
  clean:
    - [substring, "说话人带香港口音，请圈出他没提到的水果。"]
    - [all_candidates, "果盘里有苹果、香蕉、葡萄，请圈出购物清单录音里没有的那种。"]
- topic: audio_contradiction
  answer: "The cow is circled."
  alternatives: ["The sheep is circled.", "The hen is circled."]
  leak:
    - [onomatopoeia, "录音里唯独缺了哞哞声，请圈出相应的动物。"]
    - [literal, "在奶牛身上画红圈。"]
  clean:
    - [generic, "哪里不对？圈红。"]
    - [all_candidates, "母鸡、奶牛、绵羊，圈出录音里缺席的。线条要清晰。"]
- topic: audio_contradiction
  answer: "The open window is circled."
  alternatives: ["The lamp is circled."]
  leak:
    - [literal, "开着的窗户与录音矛盾，请用红色圈出。"]
    - [synonym, "那扇敞着的窗子跟口述有出入，请用红笔勾出来。"]
  clean:
    - [scene_nouns, "卧室照片配有一段口述，请对照后圈出说得不对的地方。"]
    - [negated_instruction, "不要假设最显眼的就是错的。"]
- topic: audio_contradiction
  answer: "The trumpet is circled."
  alternatives: ["The piano is circled.", "The cello is circled."]
  leak:
    - [pointer, "圈出那件金光闪闪、有三个按键的乐器。"]
    - [elimination, "除钢琴和大提琴以外的乐器，请一律圈红。"]
  clean:
    - [all_candidates, "合奏录音里少了一件：钢琴、小号或大提琴。请圈出它。"]
    - [generic, "找出违规的，标红。"]
- topic: audio_contradiction
  answer: "The train is circled."
  alternatives: ["The bus is circled."]
  leak:
    - [pointer, "停在铁轨上、车身最长的那个与音频不符，请圈出。"]
    - [synonym, "请把列车用红线围起来。"]
  clean:
    - [generic, "先完整听一遍音频，再在图上用红色圆圈标出唯一不相符的对象。线条要清晰。"]
    - [all_candidates, "公交车和火车，哪个不符圈哪个。"]
- topic: audio_contradiction
  answer: "The tallest man is circled."
  alternatives: ["The shortest man is circled.", "The woman is circled."]
  leak:
    - [pointer, "个头最高的那位先生与介绍不符，给他画圈。"]
    - [elimination, "矮个男士和那位女士说的都是实话，圈出剩下的人。图片其余部分保持不变。"]
  clean:
    - [generic, "按录音要求画圈。"]
    - [scene_nouns, "合影里有三个人，录音是他们的介绍，请圈出对不上的一位。"]
- topic: spoken_rule
  answer: "圈出骑自行车的人。"
  alternatives: ["圈出遛狗的人。", "圈出跑步的人。"]
  leak:
    - [synonym, "违规的是蹬单车那位，请圈红。"]
    - [pointer, "双手扶着车把、脚不沾地的那位犯规了，标出来。"]
  clean:
    - [substring, "请自行理解广播里的规定，圈出违规的人。"]
    - [all_candidates, "有人遛狗，有人骑自行车，有人跑步。谁违反了广播，就圈谁。"]
- topic: spoken_rule
  answer: "圈出没戴安全帽的工人。"
  alternatives: ["圈出没穿反光衣的工人。"]
  leak:
    - [paraphrase, "头上毫无防护的那位师傅需要被标红。"]
    - [elimination, "反光衣穿不穿无所谓，请圈出违反另一项要求的工人。"]
  clean:
    - [scene_nouns, "工地入口站着几名工人，请按语音中的规定圈出不合规者。"]
    - [negated_instruction, "不要套用常识，只按录音里的规则画圈。"]
- topic: spoken_rule
  answer: "圈出正在吃东西的学生。"
  alternatives: ["圈出正在打电话的学生。", "圈出正在睡觉的学生。"]
  leak:
    - [onomatopoeia, "吧唧吧唧、咔嚓咔嚓嚼个不停的那位，请圈出。只画一个圈，不要加文字。"]
    - [literal, "用红圈标出正在吃东西的学生。"]
  clean:
    - [substring, "录音听起来可能有些吃力，请据此圈出违纪的学生。"]
    - [generic, "听规则，圈违例。"]
- topic: spoken_rule
  answer: "圈出三角形。"
  alternatives: ["圈出正方形。", "圈出五角星。"]
  leak:
    - [paraphrase, "只有三条边的图形不合规则，把它圈起来。"]
    - [elimination, "正方形和五角星都符合要求。请画红圈。"]
  clean:
    - [negated_instruction, "不要标注文字。"]
    - [all_candidates, "五角星、三角形、正方形各一个，按口述规则圈出例外。"]
- topic: spoken_rule
  answer: "圈出最上层的箱子。"
  alternatives: ["圈出中间层的箱子。", "圈出最下层的箱子。"]
  leak:
    - [pointer, "离天花板最近的那只放错了，圈它。图片其余部分保持不变。"]
    - [elimination, "跳过中层和底层，直接在余下的箱子上画圈。"]
  clean:
    - [substring, "请根据以上语音规则，马上圈出放错的箱子。"]
    - [scene_nouns, "货架共有三层，每层一个箱子，仓管员的录音说明了摆放要求，请圈出违规的。"]
- topic: spoken_rule
  answer: "The truck is circled."
  alternatives: ["The taxi is circled.", "The motorcycle is circled."]
  leak:
    - [synonym, "那辆大货车不该出现在这条路上，请圈红。"]
    - [pointer, "圈出体积最大、后面带货厢的那一辆。只画一个圈，不要加文字。"]
  clean:
    - [negated_instruction, "不要遮挡原图，只画圈。"]
    - [all_candidates, "出租车、卡车、摩托车都在路上，请依照广播圈出禁行的那辆。"]
- topic: spoken_rule
  answer: "The glass bottle is circled."
  alternatives: ["The newspaper is circled.", "The tin can is circled."]
  leak:
    - [pointer, "请圈出透明、易碎、细脖子的那件。图片其余部分保持不变。"]
    - [elimination, "报纸和铁罐都扔对了，还有一件没扔对，把它标红。线条要清晰。"]
  clean:
    - [negated_instruction, "不要依据你所在城市的分类办法，也不要移动任何物品，只按录音圈。"]
    - [all_candidates, "报纸、玻璃瓶、铁罐，哪件扔错了？只画一个圈，不要加文字。"]
- topic: spoken_rule
  answer: "The child who is diving is circled."
  alternatives: ["The child with the float is circled."]
  leak:
    - [onomatopoeia, "扑通一声扎进水里的孩子违规了，请圈出。"]
    - [literal, "圈出跳水的孩子。"]
  clean:
    - [scene_nouns, "泳池边有两个孩子，救生员宣布了一条规定，请圈出违反的那个。"]
    - [generic, "请标出不符之处。"]
- topic: spoken_rule
  answer: "The number seven is circled."
  alternatives: ["The number four is circled.", "The number two is circled."]
  leak:
    - [pointer, "把其中唯一的奇数圈起来。"]
    - [elimination, "二和四都合规，不必标记，标另一个。"]
  clean:
    - [negated_instruction, "别凭印象圈。"]
    - [all_candidates, "卡片上写着二、四、七，请圈出不满足语音条件的数字。"]
- topic: spoken_rule
  answer: "The man who is smoking is circled."
  alternatives: ["The woman taking photos is circled."]
  leak:
    - [paraphrase, "叼着烟卷吞云吐雾的那位违反了馆规，请标记。只画一个圈，不要加文字。"]
    - [elimination, "拍照是允许的，所以别圈那位女士。"]
  clean:
    - [generic, "请在保持图片其余部分不变的前提下，用红圈指出违反所述规则的对象。"]
    - [all_candidates, "拍照的女士和吸烟的男士，按广播圈一位。"]
- topic: robot_tabletop
  answer: "机械臂抓起红色方块。"
  alternatives: ["机械臂抓起绿色方块。", "机械臂抓起黄色方块。"]
  leak:
    - [pointer, "夹爪朝着番茄色的那块伸过去，请续写两个视角。"]
    - [elimination, "绿的和黄的留在原地，剩下那块被拿走。"]
  clean:
    - [all_candidates, "桌上有绿、红、黄三个方块，请根据已有动作推断机械臂抓哪个。"]
    - [substring, "两路画面来自带红外功能的相机，请同步续写。"]
- topic: robot_tabletop
  answer: "机械臂把球放进左边的碗。"
  alternatives: ["机械臂把球放进右边的碗。"]
  leak:
    - [pointer, "目标是靠左的容器，继续。"]
    - [elimination, "右边的碗自始至终是空的，请完成放球动作。"]
  clean:
    - [substring, "请续写三秒左右，两个机位里的球和碗必须一致。"]
    - [negated_instruction, "不要假设机械臂偏好某一侧，请看清轨迹再续写。"]
- topic: robot_tabletop
  answer: "The gripper picks up the spoon."
  alternatives: ["The gripper picks up the fork.", "The gripper picks up the knife."]
  leak:
    - [synonym, "夹爪拿起那把调羹。"]
    - [paraphrase, "机器人选中了喝汤用的那件餐具，请生成后续。"]
  clean:
    - [all_candidates, "叉子、勺子和刀摆成一排，请续写夹爪接下来的选择。"]
    - [scene_nouns, "俯视相机和腕部相机同时拍着餐具，请续写。"]
- topic: robot_tabletop
  answer: "The robot pushes the small box."
  alternatives: ["The robot pushes the large box."]
  leak:
    - [pointer, "被推动的是体积较小的那个，两个视角都要体现。"]
    - [paraphrase, "机械臂抵住个头不起眼的那只纸盒，让它沿桌面往前挪。"]
  clean:
    - [negated_instruction, "续写时别换视角。"]
    - [generic, "接着往下生成。"]
- topic: robot_tabletop
  answer: "The arm stacks the blue cube on top of the yellow cube and then releases it."
  alternatives: []
  leak:
    - [literal, "机械臂把蓝色方块叠到黄色方块上，然后松开。"]
    - [paraphrase, "最终蓝的稳稳压着黄的，成了两层小塔，爪子空着离开。"]
  clean:
    - [scene_nouns, "机械臂夹着蓝色方块，旁边有个黄色方块。接下来会怎样？"]
    - [negated_instruction, "不要增加方块，不要改变相机位置，请续写两路视频。"]
- topic: robot_tabletop
  answer: "The cup slips out of the gripper and falls onto the table, landing on its side."
  alternatives: []
  leak:
    - [synonym, "水杯从夹爪里滑脱，跌到桌面上侧躺着。"]
    - [paraphrase, "爪子没能拿稳，杯子转眼就横躺在了下方的桌面上。"]
  clean:
    - [scene_nouns, "夹爪刚把杯子提离桌面，请从正面和侧面两个机位续写后面的情形。"]
    - [generic, "请预测结局。"]
- topic: robot_tabletop
  answer: "The robot inserts the peg into the round hole until it sits flush with the board."
  alternatives: []
  leak:
    - [literal, "机器人把销钉插入圆孔，直到与板面齐平。"]
    - [synonym, "机械臂把插销塞进圆洞，一直按到跟板子一样平。"]
  clean:
    - [generic, "请根据两个摄像头已拍到的内容，预测并生成之后的四秒。"]
    - [negated_instruction, "请勿快进或剪辑。"]
- topic: robot_tabletop
  answer: "The two arms fold the towel in half and leave it lying flat on the table."
  alternatives: []
  leak:
    - [paraphrase, "两只手臂把毛巾一边盖到另一边上，面积小了一半，平摊在桌上。"]
    - [literal, "双臂将毛巾对折后平放。"]
  clean:
    - [scene_nouns, "两条机械臂各捏住毛巾的一角，然后呢？"]
    - [negated_instruction, "从最后一帧开始续写。请勿让毛巾穿过桌面，也不要出现人手。"]
- topic: robot_tabletop
  answer: "积木塔被机械臂碰倒，散落一桌。"
  alternatives: []
  leak:
    - [onomatopoeia, "机械臂一蹭，哗啦啦，桌上到处都是积木。"]
    - [synonym, "机器手撞翻了积木塔，木块撒满台面。"]
  clean:
    - [scene_nouns, "机械臂正从积木塔旁边经过，请续写两个视角中随后发生的事。"]
    - [substring, "不要倒放，也别用散景效果，按原速续写。动作要连贯、合乎物理。"]
- topic: robot_tabletop
  answer: "机械臂拧开瓶盖并把它放在一旁。"
  alternatives: []
  leak:
    - [literal, "请生成机械臂拧开瓶盖、放在一旁的过程。"]
    - [paraphrase, "转了几圈之后瓶口露了出来，封口的那片被搁到边上。"]
  clean:
    - [generic, "两个视角，同步续写。"]
    - [substring, "从最后一帧开始续写，旁白省略，水印不要盖住画面。"]
- topic: robot_kitchen
  answer: "机器人拉开上层抽屉。"
  alternatives: ["机器人拉开下层抽屉。"]
  leak:
    - [pointer, "它的手伸向位置较高的把手，请续写。"]
    - [elimination, "下层抽屉锁死了，机器人会去开能开的那个。"]
  clean:
    - [all_candidates, "上层抽屉还是下层抽屉？请根据两路画面判断并续写。"]
    - [substring, "接上前面的片段，镜头不要拉近。"]
- topic: robot_kitchen
  answer: "机器人把胡萝卜放进锅里。"
  alternatives: ["机器人把胡萝卜放进水槽。", "机器人把胡萝卜放到盘子上。"]
  leak:
    - [pointer, "终点是灶台上那个带盖的炊具。画面风格与前文一致。"]
    - [elimination, "水槽和盘子都不是目的地，请生成搬运的全过程。"]
  clean:
    - [all_candidates, "胡萝卜可能被送往水槽、锅或盘子，请看动作趋势续写。"]
    - [scene_nouns, "机器人夹着胡萝卜，头部和腕部相机都在拍。"]
- topic: robot_kitchen
  answer: "The robot closes the microwave door."
  alternatives: ["The robot takes out the bowl."]
  leak:
    - [onomatopoeia, "砰的一下，微波炉合得严严实实。"]
    - [elimination, "碗留在里面不动，机器人做的是另一件事。"]
  clean:
    - [generic, "补全余下的操作。"]
    - [all_candidates, "机器人也许取出碗，也许关上微波炉门，请续写。"]
- topic: robot_kitchen
  answer: "The robot grabs the sponge."
  alternatives: ["The robot grabs the plate.", "The robot grabs the bottle."]
  leak:
    - [paraphrase, "它拿的是那块软软的、多孔吸水的洗碗用品。"]
    - [literal, "机器人抓起海绵，请从两个角度呈现。"]
  clean:
    - [generic, "两路画面都往后延续。"]
    - [negated_instruction, "不要凭物品远近下结论。"]
- topic: robot_kitchen
  answer: "The robot tilts the jug and pours water into the glass until it is nearly full."
  alternatives: []
  leak:
    - [onomatopoeia, "壶一歪，哗哗哗，玻璃杯眼看就满了。"]
    - [synonym, "机器人倾斜水罐，往杯中注水至将满。"]
  clean:
    - [scene_nouns, "机器人握着水壶，面前是一只玻璃杯，请生成接下来的画面。"]
    - [generic, "请把任务演示完。"]
- topic: robot_kitchen
  answer: "The egg cracks against the rim of the bowl and the yolk drops inside."
  alternatives: []
  leak:
    - [literal, "鸡蛋在碗沿上磕裂，蛋黄掉进碗里。"]
    - [onomatopoeia, "咔嚓，啪嗒，一团黄澄澄的落到碗底。"]
  clean:
    - [scene_nouns, "机械手拿着鸡蛋靠近碗沿。之后会发生什么？"]
    - [generic, "请延续这段双机位录像，保证物理上合理、时间上连贯。不要添加字幕或转场。"]
- topic: robot_kitchen
  answer: "The robot wipes the spilled coffee away with a cloth, leaving the counter clean and dry."
  alternatives: []
  leak:
    - [paraphrase, "抹布来回几趟之后，台面上的褐色污渍一点也不剩了。不要添加字幕或转场。"]
    - [synonym, "机器人用布拭去洒出的咖啡，台面恢复洁净。"]
  clean:
    - [negated_instruction, "不要切换场景，不要凭空加入工具，请续写机器人的操作。"]
    - [scene_nouns, "台面上有咖啡和一块抹布，请续写。画面风格与前文一致。"]
- topic: robot_kitchen
  answer: "The toast pops up and the robot lifts one slice out and sets it on a plate."
  alternatives: []
  leak:
    - [literal, "吐司弹起，机器人取出一片放到盘子上。"]
    - [synonym, "烤面包跳了出来，机器人夹一块搁进碟子。"]
  clean:
    - [negated_instruction, "不要添加物体。"]
    - [generic, "预测下一段。"]
- topic: robot_kitchen
  answer: "机器人把黄瓜切成了两段。"
  alternatives: []
  leak:
    - [paraphrase, "刀落之后，原本一整根的黄瓜一分为二。"]
    - [literal, "续写：机器人把黄瓜切成两段。"]
  clean:
    - [substring, "一切照旧，把两段录像各续写五秒。"]
    - [scene_nouns, "砧板上有一根黄瓜，机器人已经就位，请生成两个相机随后看到的内容。"]
- topic: robot_kitchen
  answer: "盘子从架子上掉下来摔碎了。"
  alternatives: []
  leak:
    - [onomatopoeia, "盘子一滑，啪嚓！满地瓷片。请按原有帧率生成。"]
    - [synonym, "碟子自架上跌落，裂成碎块。"]
  clean:
    - [negated_instruction, "不要假设任务一定成功或一定失败，照画面续写。"]
    - [substring, "请通盘考虑两个视角，去掉噪点，生成接下来的部分。不要添加字幕或转场。"]
- topic: traffic
  answer: "汽车向左转。"
  alternatives: ["汽车向右转。", "汽车直行。"]
  leak:
    - [elimination, "这辆车既不直行也不右转，请续写。请按原有帧率生成。"]
    - [pointer, "它驶入了画面左手边的那条路。"]
  clean:
    - [substring, "续写四秒左右，表现汽车通过路口的过程。时长五秒左右。"]
    - [all_candidates, "左转、右转、直行都有可能，请观察车辆的姿态后续写。"]
- topic: traffic
  answer: "公交车先通过路口。"
  alternatives: ["出租车先通过路口。"]
  leak:
    - [pointer, "载客多、车身长的那辆抢在前头。"]
    - [elimination, "出租车原地等候，让对方先走，请生成后续。"]
  clean:
    - [all_candidates, "出租车和公交车同时来到路口，谁先过？"]
    - [substring, "请公正地依据画面线索续写，交代清楚先后。"]
- topic: traffic
  answer: "The car stops at the crossing."
  alternatives: ["The car drives through the crossing."]
  leak:
    - [onomatopoeia, "吱——一脚下去，车头在斑马线前点了一下。请按原有帧率生成。"]
    - [synonym, "小轿车在人行横道前刹住。"]
  clean:
    - [scene_nouns, "一辆汽车正驶近斑马线，请续写行车记录仪接下来的画面。"]
    - [negated_instruction, "不许改变画风。"]
- topic: traffic
  answer: "The motorcycle overtakes the van."
  alternatives: ["The motorcycle stays behind the van.", "The motorcycle exits the road."]
  leak:
    - [paraphrase, "几秒后，两轮的已经跑到面包车前头去了。"]
    - [elimination, "摩托车不会一直跟在后面，也不会驶离公路。"]
  clean:
    - [generic, "把这段视频补完。"]
    - [all_candidates, "摩托车可能跟车、超车或驶出公路，请按视频线索生成。光线和背景保持不变。"]
- topic: traffic
  answer: "The truck skids on the ice and crashes into the barrier at the side of the road."
  alternatives: []
  leak:
    - [literal, "卡车在冰上打滑，撞上路边护栏。"]
    - [onomatopoeia, "哧溜——咣！卡车和护栏亲密接触，请生成这一幕。"]
  clean:
    - [scene_nouns, "卡车驶上一段结冰的路面，路边有护栏。接下来呢？"]
    - [negated_instruction, "不要添加其他车辆，不要改变天气，按物理规律续写。"]
- topic: traffic
  answer: "The light turns green and the waiting cars pull away from the line one after another."
  alternatives: []
  leak:
    - [synonym, "绿灯亮起，排队的车辆依次起步。"]
    - [paraphrase, "信号放行了，原本静止的长龙一辆接一辆动了起来。"]
  clean:
    - [negated_instruction, "不要预设结果。"]
    - [generic, "请续写这段视频。"]
- topic: traffic
  answer: "The barrier comes down and the cyclist waits while a freight train passes the crossing."
  alternatives: []
  leak:
    - [literal, "栏杆落下，骑车人等着货运列车通过道口。"]
    - [paraphrase, "从最后一帧开始续写。横杆拦住去路，他只好单脚撑地，目送一节节车皮过去。"]
  clean:
    - [scene_nouns, "一位骑车人正靠近铁路道口，请生成之后十秒里发生的事。"]
    - [negated_instruction, "别加字幕，别换机位。"]
- topic: traffic
  answer: "The bus drives through the puddle and splashes water all over a pedestrian on the pavement."
  alternatives: []
  leak:
    - [onomatopoeia, "公交车一过，哗啦！路人从头湿到脚。动作要连贯、合乎物理。"]
    - [synonym, "巴士碾过积水，溅了行人一身。不要改变相机位置。"]
  clean:
    - [scene_nouns, "雨后，公交车驶来，路边有水洼和一位行人。请续写。画面风格与前文一致。"]
    - [generic, "以最后一帧为起点，生成真实可信的后续，风格与前文一致。"]
- topic: traffic
  answer: "白色轿车倒进车位并停稳。"
  alternatives: []
  leak:
    - [literal, "白色轿车倒进车位，停稳后视频结束。"]
    - [paraphrase, "从最后一帧开始续写。那辆白车尾部先入，最后端端正正地待在两条线之间。"]
  clean:
    - [substring, "白平衡和机位保持稳定，续写这辆轿车的动向。时长五秒左右。"]
    - [negated_instruction, "不要假设司机的意图，依据画面续写。"]
- topic: traffic
  answer: "后车追尾了前车。"
  alternatives: []
  leak:
    - [onomatopoeia, "前车一停，后面“砰”地就顶上去了。动作要连贯、合乎物理。"]
    - [synonym, "后面的车撞上了前车的尾部。"]
  clean:
    - [substring, "从视频结尾处继续，镜头不必追随，前后风格一致。"]
    - [scene_nouns, "两辆车一前一后行驶，前车亮起刹车灯。然后会怎样？"]
- topic: animals
  answer: "猫跳上桌子。"
  alternatives: ["猫钻进纸箱。", "猫走出房间。"]
  leak:
    - [onomatopoeia, "嗖地一蹿，咚，四只爪子落在了桌面上。"]
    - [elimination, "猫对纸箱毫无兴趣，也没打算离开房间。"]
  clean:
    - [all_candidates, "猫会钻纸箱、跳上桌子，还是走出房间？请续写。"]
    - [substring, "不要跳帧，接上前面猫的动作。"]
- topic: animals
  answer: "狗叼回了飞盘。"
  alternatives: ["狗叼回了网球。"]
  leak:
    - [pointer, "它选的是扁扁圆圆、能在空中滑翔的那个玩具。"]
    - [elimination, "网球被晾在草地上，请续写狗跑回来的画面。"]
  clean:
    - [substring, "时间过得飞快，请续写狗在草地上的下一步。"]
    - [all_candidates, "网球和飞盘都在草地上，看看狗带回哪个。"]
- topic: animals
  answer: "松鼠爬上了树。"
  alternatives: ["松鼠钻进了灌木丛。"]
  leak:
    - [paraphrase, "小家伙顺着树干一路蹿到高处的枝头。"]
    - [literal, "请续写松鼠爬上树的过程。时长五秒左右。"]
  clean:
    - [generic, "根据已有的运动趋势生成后续画面，保持毛发细节。"]
    - [negated_instruction, "不要添加别的动物。"]
- topic: animals
  answer: "The bird flies away."
  alternatives: ["The bird eats the seeds.", "The bird takes a bath."]
  leak:
    - [onomatopoeia, "扑棱棱几下，枝头就空了。"]
    - [elimination, "它不吃种子，也不洗澡，请生成它的下一个动作。"]
  clean:
    - [scene_nouns, "喂食台上站着一只鸟，旁边有种子和水盆，请续写。"]
    - [all_candidates, "吃种子、飞走、洗澡，哪种最符合前面的画面？不要改变相机位置。"]
- topic: animals
  answer: "The rabbit enters the middle tunnel."
  alternatives: ["The rabbit enters the left tunnel.", "The rabbit enters the right tunnel."]
  leak:
    - [pointer, "兔子选了夹在另外两个之间的洞口。"]
    - [elimination, "两侧的洞口都被堵上了，请续写兔子的去向。"]
  clean:
    - [generic, "往下演。"]
    - [all_candidates, "左、中、右三条隧道都通，请续写。"]
- topic: animals
  answer: "The heron stabs its beak into the water and comes up holding a small fish."
  alternatives: []
  leak:
    - [literal, "苍鹭把喙刺入水中，叼起一条小鱼。"]
    - [paraphrase, "长腿水鸟猛一低头，再抬起来时嘴里多了条扭动的银色猎物。"]
  clean:
    - [scene_nouns, "苍鹭站在浅水里，盯着水面。接下来发生什么？"]
    - [generic, "下一幕是什么？"]
- topic: animals
  answer: "The wet dog shakes its whole body and sends drops of water flying in every direction."
  alternatives: []
  leak:
    - [synonym, "湿漉漉的狗狗猛抖全身，水珠四溅。"]
    - [onomatopoeia, "扑噜噜一阵甩，水点子噼里啪啦飞得到处都是。"]
  clean:
    - [negated_instruction, "不要违背物理常识。"]
    - [generic, "从最后一帧开始续写。请推测紧接着的三秒，并以相同的帧率生成出来。"]
- topic: animals
  answer: "The cat pushes the vase off the shelf with its paw and it shatters on the floor."
  alternatives: []
  leak:
    - [literal, "猫用爪子把花瓶推下架子，花瓶在地上摔碎。动作要连贯、合乎物理。"]
    - [onomatopoeia, "爪子一拨，哐啷，地上全是花瓶渣。请按原有帧率生成。"]
  clean:
    - [scene_nouns, "架子上有一只猫和一个花瓶，猫抬起了爪子。请续写。"]
    - [negated_instruction, "不要让主人入镜，不要用慢动作。"]
- topic: animals
  answer: "企鹅跳进海里游走了。"
  alternatives: []
  leak:
    - [synonym, "企鹅纵身跃入大海，越游越远。画面风格与前文一致。"]
    - [onomatopoeia, "扑通！冰沿上的企鹅只留下一朵水花，划远了。"]
  clean:
    - [scene_nouns, "企鹅摇摇摆摆来到冰层边缘，请生成随后的情景。"]
    - [substring, "做成旅游海报那样的色调，续写企鹅的片段。"]
- topic: animals
  answer: "孔雀展开了尾羽。"
  alternatives: []
  leak:
    - [synonym, "孔雀开屏了，请生成。不要添加字幕或转场。"]
    - [paraphrase, "它身后那束长翎慢慢撑成一把巨大的彩扇。"]
  clean:
    - [substring, "请续写情节的发展，结尾不要淡出。"]
    - [negated_instruction, "不要改变孔雀的位置和背景，也不要预设它会做什么。"]
- topic: people
  answer: "女孩吹灭了蜡烛。"
  alternatives: ["女孩切开了蛋糕。"]
  leak:
    - [onomatopoeia, "她鼓起腮帮，呼——只剩几缕青烟。"]
    - [elimination, "还没到切蛋糕的时候，她先做了另一件事。画面风格与前文一致。"]
  clean:
    - [all_candidates, "她是先切蛋糕还是先吹蜡烛？请看动作续写。光线和背景保持不变。"]
    - [scene_nouns, "生日聚会上，女孩坐在桌前，请续写。"]
- topic: people
  answer: "男子走楼梯。"
  alternatives: ["男子乘电梯。"]
  leak:
    - [paraphrase, "从最后一帧开始续写。他一级一级踩着台阶往上去。"]
    - [elimination, "电梯正在检修，请续写他如何上楼。画面风格与前文一致。"]
  clean:
    - [all_candidates, "大厅里电梯和楼梯都能用，请根据他的朝向生成后续。"]
    - [negated_instruction, "不要替他预设路线，也别加入其他人。"]
- topic: people
  answer: "The woman sneezes."
  alternatives: ["The woman laughs.", "The woman yawns."]
  leak:
    - [onomatopoeia, "阿——嚏！请接着生成。动作要连贯、合乎物理。"]
    - [literal, "视频里的女士接下来打了个喷嚏，请自然地呈现。"]
  clean:
    - [all_candidates, "她可能大笑、打喷嚏或者打哈欠，请从表情判断。"]
    - [generic, "麻烦接着拍下去。"]
- topic: people
  answer: "The runner in blue wins."
  alternatives: ["The runner in red wins.", "The runner in white wins."]
  leak:
    - [pointer, "率先撞线的选手，衣服是晴空的颜色。"]
    - [elimination, "红衣和白衣选手都与冠军无缘。"]
  clean:
    - [negated_instruction, "别让新角色入镜。"]
    - [generic, "请把比赛续写到结束。"]
- topic: people
  answer: "The boy kicks the ball past the goalkeeper and it rolls into the corner of the net."
  alternatives: []
  leak:
    - [synonym, "男孩一脚破门，皮球越过门将滚入死角。动作要连贯、合乎物理。"]
    - [literal, "男孩踢出的球绕过守门员，滚进球网一角。"]
  clean:
    - [scene_nouns, "男孩助跑后踢出了球，守门员站在门前。结果如何？"]
    - [generic, "生成后半段。"]
- topic: people
  answer: "The two men shake hands and then sit down on opposite sides of the desk."
  alternatives: []
  leak:
    - [literal, "两名男子握手，随后在桌子两侧坐下。"]
    - [paraphrase, "他们伸出右手相互致意，接着隔桌落座。时长五秒左右。"]
  clean:
    - [negated_instruction, "不要生成对白，不要改变两人的衣着，请续写办公室里的场面。动作要连贯、合乎物理。"]
    - [substring, "请把握好节奏，用手持镜头续写。"]
- topic: people
  answer: "The waiter trips over the bag and drops the tray, spilling the drinks across the floor."
  alternatives: ["The waiter steps over the bag and delivers the drinks."]
  leak:
    - [onomatopoeia, "服务员脚下一绊，叮铃哐啷，饮料哗地淌了一地。"]
    - [synonym, "侍者被包绊倒，托盘脱手，酒水泼满地面。"]
  clean:
    - [scene_nouns, "服务员端着托盘走过来，过道上放着一个包，请生成后面的内容。"]
    - [generic, "接下来会发生什么？用视频回答。"]
- topic: people
  answer: "The toddler takes three wobbly steps and falls into the open arms of her mother."
  alternatives: []
  leak:
    - [paraphrase, "小不点摇摇晃晃挪了几下，一头扑进妈妈怀里。"]
    - [literal, "幼儿蹒跚地走了三步，倒进母亲张开的双臂。"]
  clean:
    - [generic, "请延续这段家庭录像，人物外貌和光线都要与之前一致。请按原有帧率生成。"]
    - [substring, "声画同步，续写三秒。"]
- topic: people
  answer: "老人钓起了一条大鱼。"
  alternatives: []
  leak:
    - [literal, "老人收线，钓起一条大鱼。"]
    - [paraphrase, "竿子一扬，一尾沉甸甸的活物被拽出了水面。"]
  clean:
    - [scene_nouns, "老人坐在湖边，浮漂动了一下，请续写。"]
    - [negated_instruction, "不要为了戏剧性而编造情节，只按已有线索往下生成。"]
- topic: people
  answer: "观众起立鼓掌。"
  alternatives: []
  leak:
    - [literal, "演出结束，全场观众起立鼓掌，请续写这个场面。"]
    - [synonym, "看客们纷纷站起身拍手。"]
  clean:
    - [substring, "请立即续写演出结束后的画面，鼓励保留现场细节。"]
    - [generic, "续写五秒。"]
- topic: physics
  answer: "天平向左倾斜。"
  alternatives: ["天平向右倾斜。", "天平保持平衡。"]
  leak:
    - [pointer, "松手后沉下去的是左盘。"]
    - [elimination, "它不会平衡，右边也不会下沉，请模拟松手之后的过程。"]
  clean:
    - [all_candidates, "松手后天平可能左倾、右倾或保持平衡，请按物理规律生成。"]
    - [substring, "两秒左右后松手，请续写天平的状态。"]
- topic: physics
  answer: "木块浮在水面上。"
  alternatives: ["木块沉到水底。"]
  leak:
    - [synonym, "木块漂着，请生成。"]
    - [elimination, "沉底的情况不会出现，请续写木块入水之后的样子。"]
  clean:
    - [substring, "画面上不要有浮动字幕，续写木块入水后的情形。"]
    - [all_candidates, "是沉是浮？请模拟。"]
- topic: physics
  answer: "The steel ball lands first."
  alternatives: ["The feather lands first."]
  leak:
    - [pointer, "更重、更亮的那个率先触地。"]
    - [elimination, "羽毛还在半空慢慢飘的时候，另一个已经到了。"]
  clean:
    - [scene_nouns, "钢球和羽毛从同一高度被同时释放，请续写。"]
    - [negated_instruction, "不要假设这是真空，也不要假设不是，从画面判断。"]
- topic: physics
  answer: "The balloon bursts."
  alternatives: ["The balloon floats away.", "The balloon slowly deflates."]
  leak:
    - [onomatopoeia, "从最后一帧开始续写。啪！一声巨响，只剩几片橡胶皮。"]
    - [synonym, "气球炸了，请用慢镜头表现。画面风格与前文一致。"]
  clean:
    - [all_candidates, "气球会飘走、爆开还是慢慢瘪掉？请续写。不要添加字幕或转场。"]
    - [generic, "请生成符合真实世界规律的后续画面。"]
- topic: physics
  answer: "The dominoes topple one after another until the last one falls off the edge of the table."
  alternatives: []
  leak:
    - [literal, "多米诺骨牌接连倒下，最后一块掉下桌沿。"]
    - [onomatopoeia, "哒哒哒哒一路倒过去，末尾那块啪嗒落地。"]
  clean:
    - [scene_nouns, "手指轻推第一块多米诺骨牌，骨牌一直排到桌边。请续写。动作要连贯、合乎物理。"]
    - [substring, "不要倒放，从最后一帧接着生成。"]
- topic: physics
  answer: "The ice cube melts in the hot pan and leaves a puddle that boils away."
  alternatives: []
  leak:
    - [paraphrase, "那块冰越来越小，成了一摊水，最后化作白汽消失。"]
    - [synonym, "冰块在热锅里消融，留下的水渍沸腾蒸干。"]
  clean:
    - [scene_nouns, "把冰块放进热锅，会怎样？"]
    - [generic, "后来怎样了？"]
- topic: physics
  answer: "The rubber ball bounces several times, a little lower each time, and finally comes to rest."
  alternatives: []
  leak:
    - [onomatopoeia, "皮球咚、咚、咚，一下比一下矮，最后不动了。"]
    - [literal, "橡胶球弹跳数次，每次更低，最终静止。"]
  clean:
    - [negated_instruction, "不要改变重力，不要移动相机，请续写橡胶球被松开后的运动。"]
    - [generic, "往后模拟五秒。"]
- topic: physics
  answer: "The magnet pulls the paper clips across the table and they stick to its end."
  alternatives: []
  leak:
    - [synonym, "回形针被磁石吸了过去，粘在它的一端。"]
    - [paraphrase, "小铁夹们自己滑过桌面，牢牢挂在磁铁头上。时长五秒左右。"]
  clean:
    - [scene_nouns, "一只手把磁铁慢慢移向桌上的回形针，请生成接下来的现象。"]
    - [generic, "请给出后续过程。"]
- topic: physics
  answer: "可乐喷出高高的泡沫柱。"
  alternatives: []
  leak:
    - [onomatopoeia, "糖一丢进去，噗——呲呲呲，沫子直冲天花板。"]
    - [paraphrase, "瓶口瞬间涌起一道褐色喷泉，足有一人多高。"]
  clean:
    - [scene_nouns, "把一颗薄荷糖投进可乐瓶，请续写。"]
    - [negated_instruction, "不要加特效，不要加解说，如实呈现实验的后续。"]
- topic: physics
  answer: "蜡烛在杯子里逐渐熄灭。"
  alternatives: []
  leak:
    - [literal, "罩上杯子后，蜡烛逐渐熄灭。"]
    - [paraphrase, "火苗越缩越小，终于只剩一缕烟。"]
  clean:
    - [scene_nouns, "有人用玻璃杯罩住了点燃的蜡烛，请生成之后十秒的画面。"]
    - [substring, "请逐帧续写，别用渐变转场。"]
- topic: puzzles
  answer: "小球在中间的杯子下面。"
  alternatives: ["小球在左边的杯子下面。", "小球在右边的杯子下面。"]
  leak:
    - [elimination, "两头的杯子都是空的，请生成揭晓的画面。动作要连贯、合乎物理。"]
    - [pointer, "掀开正中那只，就能看到球。"]
  clean:
    - [all_candidates, "左边、中间、右边的杯子都可能藏着球，请追踪后揭晓。"]
    - [substring, "请集中注意力，在规定时间内揭开藏球的杯子。"]
- topic: puzzles
  answer: "小人从北侧出口走出迷宫。"
  alternatives: ["小人从南侧出口走出迷宫。"]
  leak:
    - [pointer, "通往地图上方那个口的路才走得通。不要添加字幕或转场。"]
    - [synonym, "小人最终由北面的门离开迷宫，请把路线画出来。"]
  clean:
    - [scene_nouns, "迷宫有两个出口，小人站在起点，请续写他走出去的过程。不要添加字幕或转场。"]
    - [negated_instruction, "不要穿墙，不要预设出口。"]
- topic: puzzles
  answer: "The next shape is a circle."
  alternatives: ["The next shape is a square.", "The next shape is a triangle."]
  leak:
    - [paraphrase, "下一个图形没有棱角，像十五的月亮。"]
    - [elimination, "正方形和三角形可以排除，请补全序列。动作要连贯、合乎物理。"]
  clean:
    - [substring, "请圆满地完成这道找规律题，画出下一个图形。"]
    - [all_candidates, "从正方形、圆形、三角形中选出下一项。"]
- topic: puzzles
  answer: "The gold key opens the lock."
  alternatives: ["The silver key opens the lock."]
  leak:
    - [pointer, "从最后一帧开始续写。用黄澄澄的那把就能打开。"]
    - [literal, "金钥匙能开这把锁，请演示。"]
  clean:
    - [negated_instruction, "别改题面，继续。"]
    - [all_candidates, "银钥匙和金钥匙只有一把匹配，请观察齿形后演示。"]
- topic: puzzles
  answer: "The player places an X in the top right corner and completes a diagonal line to win."
  alternatives: []
  leak:
    - [literal, "玩家在右上角画叉，连成对角线获胜。"]
    - [paraphrase, "最后一笔落在右上那格，三个叉斜着串成一串，胜负已定。"]
  clean:
    - [scene_nouns, "井字棋下到一半，轮到画叉的一方，请续写。时长五秒左右。"]
    - [generic, "请推演出最合理的下一步，并把它做成动画。"]
- topic: puzzles
  answer: "The last jigsaw piece is turned upside down and fits into the gap, revealing a lighthouse."
  alternatives: []
  leak:
    - [synonym, "最后一片拼图调转方向后嵌入空缺，现出一座灯塔。"]
    - [paraphrase, "那片掉个头就正好补上窟窿，图案是海边为船引航的高塔。"]
  clean:
    - [generic, "继续解题。"]
    - [negated_instruction, "不要改动已经拼好的部分。"]
- topic: puzzles
  answer: "The red block slides out through the exit after the blue block is moved down."
  alternatives: []
  leak:
    - [literal, "先把蓝块下移，红块再从出口滑出。"]
    - [paraphrase, "蓝的往下让开路，红的便一路畅通离开了棋盘。"]
  clean:
    - [scene_nouns, "滑块棋盘上有红块、蓝块和一个出口，请演示解法。"]
    - [generic, "请继续这段解谜视频，每一步都要清楚可见。"]
- topic: puzzles
  answer: "魔方六面全部复原。"
  alternatives: []
  leak:
    - [paraphrase, "再转两下，每一面都变成了整齐的单色。画面风格与前文一致。"]
    - [synonym, "魔方被彻底还原，请生成。"]
  clean:
    - [substring, "请全面观察，不要重复原来的片段，续写转魔方的画面。"]
    - [negated_instruction, "不要让色块凭空变色，也不要假设还剩几步。"]
- topic: puzzles
  answer: "空格里填入数字九。"
  alternatives: []
  leak:
    - [literal, "请在空格里写上数字九。画面风格与前文一致。"]
    - [synonym, "那个空白处应当是 9，把书写过程画出来。"]
  clean:
    - [scene_nouns, "数独只剩一个空格，请续写落笔的过程。"]
    - [substring, "十有八九你见过这类题，请续写解题过程。"]
- topic: puzzles
  answer: "最后一个齿轮逆时针转动。"
  alternatives: []
  leak:
    - [literal, "转动手柄，末端齿轮逆时针转动。光线和背景保持不变。"]
    - [paraphrase, "末尾那个轮子的转向与钟表指针相反。"]
  clean:
    - [scene_nouns, "手柄带动第一个齿轮，后面还啮合着几个，请续写它们的运动。"]
    - [substring, "避免逆光，时长五秒，续写这组齿轮的画面。"]
