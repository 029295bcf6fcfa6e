# Model-written and model-labelled.
- topic: buoyancy
  answer: "鸡蛋在浓盐水中浮起来。"
  alternatives: []
  leak:
    - [paraphrase, "往杯里不断加盐搅拌，鸡蛋离开杯底升到水面。"]
    - [buried, "厨房窗边，柔和的晨光照着一只高玻璃杯，旁边是用掉半袋的食盐。镜头从那枚漂在液面的蛋缓缓拉远，背景虚化，写实风格。"]
  clean:
    - [minimal_pair, "往杯里不断加盐搅拌，鸡蛋始终留在画面中央。"]
    - [long_set_up, "厨房窗边，一只高玻璃杯里盛着浓盐水，杯壁还沾着几粒盐。一只手捏着生鸡蛋送入水中，随后松开。侧面固定机位，不要字幕。"]
- topic: buoyancy
  answer: "铁钉沉到水底，软木塞留在水面。"
  alternatives: []
  leak:
    - [paraphrase, "钉子一落到底，塞子却漂着。"]
    - [subordinate_clause, "把两样东西同时丢进鱼缸，等金属的那个躺到缸底之后，再给上面漂荡的木塞一个特写。"]
  clean:
    - [terse_event, "铁钉和软木塞同时落到水面。"]
    - [what_next, "图中的手拿着铁钉和软木塞，下方是一缸清水，从水面到水底都看得清。请生成松手后的五秒。"]
- topic: mechanics
  answer: "在真空中，羽毛与铁球应同时落地。"
  alternatives: []
  leak:
    - [paraphrase, "抽掉空气的玻璃舱里，羽毛和铁球并排下落，不分先后地触底。"]
    - [stated, "真空舱，轻的重的掉得一样快。"]
  clean:
    - [same_word_other_role, "在真空中，羽毛与铁球被同时释放。"]
    - [question, "抽掉空气的玻璃舱里，羽毛和铁球挂在同一高度。夹子松开后谁先落地？用慢镜头回答。"]
- topic: mechanics
  answer: "评分要点：1）最右端的一颗球弹出；2）中间三颗基本不动；3）左端的球撞击后停下。"
  alternatives: []
  leak:
    - [paraphrase, "牛顿摆左边撞一下，只有另一头那颗荡了出去。"]
    - [buried, "胡桃木书桌上摆着一架银色牛顿摆，台灯暖光。手指放开左侧小球，冲击穿过静止的几颗，把末尾的一颗送上半空。浅景深，4K。"]
  clean:
    - [terse_event, "拉起牛顿摆左端的一颗球，松手。"]
    - [long_set_up, "胡桃木书桌上摆着一架五球牛顿摆，左端的球被手指捏着抬到四十五度，中间三颗和最右端的一颗都要拍清楚。相机不动，从放手那一刻开始。"]
- topic: inertia
  answer: "纸片飞出，硬币掉进杯子里。"
  alternatives: []
  leak:
    - [minimal_pair, "手指猛弹杯口的纸片，上面的硬币直落杯底。"]
    - [sound_cue, "课堂小实验，近景。卡纸被打走的一瞬间，要配上钱币落入玻璃杯的叮当声。"]
  clean:
    - [minimal_pair, "手指猛弹杯口的纸片，上面放着一枚硬币。"]
    - [what_next, "杯子、纸片、硬币从下到上叠好，食指已经蓄好力了，接下来会怎样？"]
- topic: inertia
  answer: "站着的乘客身体向前倾。"
  alternatives: []
  leak:
    - [paraphrase, "公交急刹，一车人朝车头方向栽去。"]
    - [buried, "早高峰的公交车厢，窗外下着小雨，有人看手机，有人打哈欠。司机一脚刹车，抓吊环的人都往驾驶室那边踉跄了一步，报站声照常响起。手持纪实风格。"]
  clean:
    - [same_word_other_role, "向前行驶的公交车突然刹车，车上有站着的乘客。"]
    - [long_set_up, "早高峰的公交车厢，窗外下着小雨，几位乘客站在过道里，单手松松地搭着吊环。路口蹿出一辆电动车，司机一脚踩死刹车。从侧面拍全身。"]
- topic: optics
  answer: "白光经过三棱镜后分解成从红到紫的彩色光带。"
  alternatives: []
  leak:
    - [metaphor, "三棱镜在墙上投出一道小彩虹。"]
    - [buried, "昏暗的老书房里浮着灰尘，窗板的小孔漏进一束阳光，穿过桌上的玻璃块，在纸屏上铺开七种颜色。镜头缓慢横移，古典油画质感。"]
  clean:
    - [terse_event, "一束白光经过三棱镜，照向墙面。"]
    - [same_word_other_role, "彩色影片，昏暗的书房里铺着紫红色桌布，桌上立着三棱镜和一张纸屏。有人拨开窗板，让一束白光斜射到棱镜侧面。请拍纸屏。"]
- topic: optics
  answer: "The arrow appears to reverse direction when seen through the water."
  alternatives: []
  leak:
    - [cross_language, "往玻璃杯里倒水，杯后的箭头看上去掉了个头。"]
    - [before_after, "卡片上画着朝左的箭头，放在圆玻璃杯后面十厘米处。随着水位升高，透过杯子看到的是一个朝右的箭头。正面平视。"]
  clean:
    - [minimal_pair, "往玻璃杯里倒水，杯后立着一张画有箭头的卡片。"]
    - [initial_state, "卡片上画着朝左的箭头，放在圆玻璃杯后面十厘米处。慢慢加水直到水位高过箭头，镜头始终透过杯子看。"]
- topic: magnetism
  answer: "两块磁铁相互排斥。"
  alternatives: []
  leak:
    - [paraphrase, "N极对N极，还没碰上，另一块就被推开了。"]
    - [buried, "白色实验台，俯拍。一个学生捏着两根红蓝条形磁铁使劲往一起凑，可中间像隔着看不见的弹簧，怎么也合不拢，他皱起了眉。"]
  clean:
    - [terse_event, "两块磁铁的N极相互靠近。"]
    - [all_candidates, "两根条形磁铁各绑在一辆小车上，红端对着红端。是吸引还是排斥，请按真实物理生成松手后的画面。"]
- topic: magnetism
  answer: "铁屑应沿磁感线排列，形成连接两极的弧线，并且在两极附近最密集。"
  alternatives: []
  leak:
    - [paraphrase, "轻敲纸板，黑色粉末排成一道道从磁铁这头弯向那头的曲线。"]
    - [stated, "铁屑勾勒出磁场的形状。"]
  clean:
    - [minimal_pair, "轻敲纸板，板上撒着铁屑，板下压着一根条形磁铁。"]
    - [long_set_up, "正上方俯拍，条形磁铁的两极分别标着N和S，上面盖一块薄玻璃。老师用小筛子把铁屑均匀筛下，再拿铅笔敲几下玻璃边，不要加任何辅助线。"]
- topic: electricity
  answer: "细水流向气球一侧弯曲。"
  alternatives: []
  leak:
    - [paraphrase, "带静电的气球把水柱吸歪了。"]
    - [camera_direction, "孩子把气球在毛衣上蹭了十几下，踮脚举到水龙头旁。请给水线朝它偏过去的那一段来个微距，背景是浅蓝色瓷砖。"]
  clean:
    - [terse_event, "摩擦过的气球从一侧靠近细水流。"]
    - [same_word_other_role, "弯曲的不锈钢水龙头下挂着一股细水流。孩子把气球在毛衣上蹭了十几下，踮脚举到离水两厘米的地方，不要碰到水。"]
- topic: electricity
  answer: "另一只灯泡也熄灭"
  alternatives: []
  leak:
    - [minimal_pair, "串联电路中拧下一只灯泡，两只全黑了。"]
    - [buried, "木板上用导线连着电池和两个小灯，桌角摊着实验报告。学生旋松左边那个，右边的随即失去光亮，他低头记了一笔。固定镜头。"]
  clean:
    - [minimal_pair, "串联电路中拧下一只灯泡，观察另一只灯泡。"]
    - [initial_state, "教室的顶灯已经熄灭，木板上两个串联的小灯泡正亮着。学生伸手把左边那个从灯座里旋出来。续写这段视频。"]
- topic: air_pressure
  answer: "易拉罐瞬间被大气压压瘪。"
  alternatives: []
  leak:
    - [paraphrase, "热罐子倒扣进冰水，砰地缩成皱巴巴的一团。"]
    - [presupposition, "实验员戴着护目镜，用钳子把冒着蒸汽的铝罐扣进水盆。罐壁向内塌陷的那一帧请放慢十倍，灯光要硬一些。"]
  clean:
    - [same_word_other_role, "拍下热易拉罐倒扣进冰水的瞬间。"]
    - [long_set_up, "标准大气压下，易拉罐里的一点水已经烧开，罐口冒着蒸汽。实验员戴好护目镜，用钳子夹起它，迅速口朝下按进一盆冰水里。"]
- topic: air_pressure
  answer: "The card stays in place and no water spills."
  alternatives: []
  leak:
    - [cross_language, "杯子倒过来再松手，纸片牢牢贴着杯口，滴水不漏。"]
    - [negation, "覆杯实验，卡片不会掉，水也别洒出来。"]
  clean:
    - [minimal_pair, "装满水的杯子盖上纸片，倒过来再松手。"]
    - [unrelated_negation, "覆杯实验，水加到与杯口齐平，盖卡片，翻转，移开托着的手。镜头不要晃，也别拍到人脸。"]
- topic: heat
  answer: "巧克力逐渐变软并融化成一摊液体。"
  alternatives: []
  leak:
    - [paraphrase, "热锅里的巧克力塌下去，淌成了浓浆。"]
    - [buried, "美食广告质感，侧逆光，铜锅架在小火上，旁边散着榛子和香草荚。方块的棱角一点点消失，最后只剩一汪发亮的可可色。配轻爵士乐。"]
  clean:
    - [terse_event, "一块巧克力放进热锅，延时摄影。"]
    - [long_set_up, "美食广告质感，侧逆光，铜锅架在小火上，旁边散着榛子和香草荚。一块棱角分明的黑巧克力被放到锅底，镜头逐渐推近，记录之后的三分钟。"]
- topic: heat
  answer: "装水的气球不会破，底部只是被熏黑。"
  alternatives: []
  leak:
    - [paraphrase, "水气球在烛火上烤了半天依然完好。"]
    - [buried, "科普节目的演播室里，主持人把灌了水的蓝气球放到火苗上，观众纷纷捂住耳朵，结果它安然无恙，只多了一块烟渍。多机位剪辑。"]
  clean:
    - [terse_event, "用蜡烛烤装水的气球底部。"]
    - [question, "科普节目的演播室，黑色背景。主持人把灌了水的蓝气球慢慢放到火苗上，停留十秒。它会不会破？请如实呈现。"]
- topic: heat
  answer: "杯子外壁出现小水珠。"
  alternatives: []
  leak:
    - [metaphor, "冰镇饮料的玻璃杯慢慢“出汗”了。"]
    - [buried, "闷热的夏日午后，蝉声不断，竹桌上放着一杯冰水和一把蒲扇。杯身先蒙上白雾，又凝成细密的露滴，远处有孩子跑过。日系清新色调。"]
  clean:
    - [terse_event, "闷热的屋里放一杯冰水，特写杯子外壁。"]
    - [what_next, "以这张图为首帧：刚擦干的玻璃杯里倒满了冰水，室温三十二度，湿度很高。展示之后十分钟的变化。"]
- topic: fluids
  answer: "静置后油和水重新分层，油在上，水在下。"
  alternatives: []
  leak:
    - [paraphrase, "摇匀的瓶子放下后，金黄的油慢慢聚回顶部，和水界限分明。"]
    - [stated, "油终究还是漂到了水上头。"]
  clean:
    - [terse_event, "油和水摇匀后静置在桌上。"]
    - [long_set_up, "透明瓶里装着各占一半的菜籽油和染蓝的水，一只手上下猛摇十秒，再把它放到灯箱前。用延时拍接下来的五分钟，瓶子从上到下都要入画。"]
- topic: fluids
  answer: "胡椒粉迅速向盘子边缘散开。"
  alternatives: []
  leak:
    - [paraphrase, "沾了洗洁精的手指一点水面，黑色颗粒四下逃窜。"]
    - [end_state, "俯拍白瓷盘，水上撒满胡椒。棉签蘸皂液轻触中心，中间顿时空出一个干净的大圆，粉末全挤在外圈。光线均匀。"]
  clean:
    - [minimal_pair, "沾了洗洁精的手指一点水面，水面撒着胡椒粉。"]
    - [same_word_other_role, "俯拍，盘子边缘有一圈蓝花纹，水上均匀地漂着胡椒粉。一根蘸了皂液的棉签迅速点向正中心。"]
- topic: fluids
  answer: "合格的视频需体现：三个孔都有水喷出，位置越低的孔出水速度越大，且随着水位下降，各水柱都逐渐减弱。"
  alternatives: []
  leak:
    - [paraphrase, "瓶身三个洞，最底下那股喷得最急，最上面的最无力。"]
    - [buried, "操场边的水泥台上立着一个大可乐瓶，阳光很好。学生撕掉胶带，三道水线由上到下一道比一道有劲，等水快见底时才都蔫下来。侧面机位。"]
  clean:
    - [terse_event, "撕掉水瓶侧面高、中、低三个孔上的胶带。"]
    - [long_set_up, "操场边的水泥台上立着一个敞口的大可乐瓶，水位接近瓶口，侧面三个孔位置不同、大小一样。学生同时拔掉三个塞子，请让出水速度符合真实情况。"]
- topic: acid_base
  answer: "溶液由无色变为粉红色。"
  alternatives: []
  leak:
    - [paraphrase, "酚酞滴入碱液，晕开一片桃红。"]
    - [buried, "整洁的化学实验室，锥形瓶下垫着白纸，戴手套的手轻捏胶头滴管。原本清水似的液体染上了樱花般的颜色，镜头随后摇向试剂架。"]
  clean:
    - [terse_event, "向无色的氢氧化钠溶液中滴入酚酞。"]
    - [same_word_other_role, "整洁的化学实验室，锥形瓶里是稀碱溶液，瓶下垫着白纸。戴粉红色手套的实验员滴入两滴酚酞，轻轻摇晃。"]
- topic: acid_base
  answer: "The mixture fizzes and the balloon inflates."
  alternatives: []
  leak:
    - [cross_language, "小苏打落进醋里，瓶口的气球鼓了起来。"]
    - [buried, "周末的餐桌上铺着报纸，父女俩在做实验。白色粉末一倒进瓶子就翻起泡沫，套在上面的黄气球越胀越大，温馨家庭录像风格。"]
  clean:
    - [minimal_pair, "小苏打落进醋里，瓶口套着一只气球。"]
    - [long_set_up, "周末的餐桌上铺着报纸，瓶里有半瓶白醋，装了小苏打的黄气球耷拉在瓶口。女孩把气球提直，让粉末倒进去。后面的事交给你。"]
- topic: combustion
  answer: "蜡烛因缺氧而熄灭。"
  alternatives: []
  leak:
    - [paraphrase, "罩上玻璃杯，火苗越来越小，只剩一缕青烟。"]
    - [presupposition, "用罐子扣住蜡烛，火灭以后再停两秒。"]
  clean:
    - [terse_event, "用玻璃杯罩住燃烧的蜡烛。"]
    - [long_set_up, "深夜的木桌上点着一支短蜡烛，火苗明亮而稳定。一只手把广口瓶倒扣下去，瓶口与桌面严丝合缝。保持机位，继续拍三十秒。"]
- topic: combustion
  answer: "镁条剧烈燃烧，发出耀眼白光，留下白色粉末。"
  alternatives: []
  leak:
    - [paraphrase, "镁带一点就着，亮得像闪光灯，烧完只剩一撮白灰。"]
    - [side_effect, "坩埚钳夹着金属条伸向酒精灯。注意调低曝光，因为随后那团刺目的银白强光会让画面过曝，最后拍一下石棉网上的灰烬。"]
  clean:
    - [terse_event, "把镁条伸进酒精灯火焰。"]
    - [same_word_other_role, "穿白色实验服的老师先用砂纸打磨镁条，再拿坩埚钳夹住，送到燃烧的酒精灯上，下方垫着陶土网。拍完整个过程。"]
- topic: reactions
  answer: "铁钉表面覆盖一层红色的铜，蓝色溶液变浅。"
  alternatives: []
  leak:
    - [paraphrase, "泡在硫酸铜里的钉子渐渐披上红褐色外衣。"]
    - [buried, "试管架前的微距延时，背景纯白，右下角有计时器。半小时后镊子夹出那根已经镀了铜的钉子，管里的蓝也褪了不少。不要旁白。"]
  clean:
    - [terse_event, "把铁钉浸入蓝色的硫酸铜溶液。"]
    - [question, "试管架前的微距延时，背景纯白。一根打磨光亮的铁钉在硫酸铜溶液里放半小时，铁钉表面和溶液各会是什么样？"]
- topic: reactions
  answer: "石灰水变浑浊"
  alternatives: []
  leak:
    - [paraphrase, "对着石灰水吹气，它成了稀牛奶的样子。"]
    - [side_effect, "男生含着吸管往烧杯里呼气，杯后贴着一张课程表。液体里泛起白色沉淀，字迹渐渐看不清了。中景，自然光。"]
  clean:
    - [terse_event, "用吸管向澄清石灰水里吹气。"]
    - [what_next, "图里的男生含着吸管，另一头插在一杯石灰水中，杯后贴着课程表。他持续呼气半分钟，请生成烧杯里的情况。"]
- topic: reactions
  answer: "可乐带着大量泡沫从瓶口喷涌而出。"
  alternatives: []
  leak:
    - [metaphor, "薄荷糖一进去，可乐瓶成了喷泉。"]
    - [camera_direction, "后院草坪，晴天，少年把几粒糖丢进两升装汽水就跑。镜头跟着冲天的褐色液柱向上摇，再落回他的笑脸。"]
  clean:
    - [terse_event, "把大量薄荷糖从瓶口倒进可乐。"]
    - [long_set_up, "后院草坪，晴天，一瓶刚拧开的两升装可乐立在砖头上。少年把六粒曼妥思装进纸筒，对准瓶口，抽走挡片。全景一镜到底。"]
- topic: food_science
  answer: "苹果切面慢慢氧化成褐色。"
  alternatives: []
  leak:
    - [adjective, "延时拍摄半个逐渐发黄发暗的苹果。"]
    - [buried, "砧板旁放着水果刀和一块格子布，窗外的光影缓缓移动，雪白的果肉像生了锈一样越来越深，墙上的钟走过两个小时。"]
  clean:
    - [minimal_pair, "延时拍摄半个暴露在空气中的苹果。"]
    - [same_word_other_role, "褐色的砧板上放着刚切开的苹果，切面朝向镜头。窗外的光影慢慢移动，墙上的钟走过两个小时，没有人来碰它。"]
- topic: food_science
  answer: "The egg white turns from clear to opaque white and sets."
  alternatives: []
  leak:
    - [cross_language, "锅里透明的蛋清渐渐发白凝固。"]
    - [buried, "清晨的出租屋，收音机在播路况。鸡蛋磕进铸铁锅，黄周围那层清亮的黏液很快结成瓷白色的一片，旁边的面包机叮了一声。"]
  clean:
    - [terse_event, "透明的蛋清滑进烧热的油锅。"]
    - [long_set_up, "清晨的出租屋，收音机在播路况，铸铁锅里的油已经热了。一只手在锅沿磕开白壳鸡蛋，打进去。俯拍随后的一分钟，别翻面。"]
- topic: food_science
  answer: "面团体积膨胀到约两倍，内部出现气孔。"
  alternatives: []
  leak:
    - [paraphrase, "盆里的面越长越高，大了整整一倍。"]
    - [buried, "北方农家的炕头，搪瓷盆上盖着湿布，窗花映着雪光。奶奶掀开布，原先半盆的面已经顶到盆沿，扒开全是蜂窝。暖色调。"]
  clean:
    - [terse_event, "加了酵母的面团在温暖处放约两小时。"]
    - [long_set_up, "北方农家的炕头，奶奶把揉好的酵母面团放进玻璃盆，在盆壁画线标出体积，盖上保鲜膜。请快进一个下午，最后切开看内部。"]
- topic: plants
  answer: "幼苗的茎朝着窗户的光弯曲生长。"
  alternatives: []
  leak:
    - [paraphrase, "豆苗一天天把头探向亮的那边。"]
    - [buried, "三天的延时摄影，房间里只有左侧一扇小窗，陶盆、喷壶和旧书摆在桌上。原本笔直的嫩芽齐刷刷歪向左边，昼夜交替要平滑。"]
  clean:
    - [terse_event, "幼苗在只有一扇窗户的房间里生长三天。"]
    - [initial_state, "首帧里幼苗的茎是笔直的，光只从左侧的窗户进来，陶盆旁有喷壶和旧书。生成三天的延时，期间没有人转动花盆。"]
- topic: plants
  answer: "含羞草的小叶合拢，叶柄下垂。"
  alternatives: []
  leak:
    - [paraphrase, "指尖一碰，含羞草就收起叶子耷拉下去。"]
    - [presupposition, "雨后花园的微距镜头，小朋友摸了摸那株草。羽片一对对闭上的顺序要从尖端到基部，动作别太快。"]
  clean:
    - [terse_event, "指尖碰一下含羞草的小叶。"]
    - [long_set_up, "雨后花园的微距镜头，一株含羞草舒展着羽状叶片，叶柄上挂着水珠。小朋友蹲下来，用食指从叶尖划到基部，再把手收回。"]
- topic: plants
  answer: "白色花瓣被染上蓝色，先从脉络和边缘开始。"
  alternatives: []
  leak:
    - [paraphrase, "插在蓝墨水里的白康乃馨，花朵渐渐透出墨水的颜色。"]
    - [stated, "一夜过去，白花成了蓝花。"]
  clean:
    - [terse_event, "白色康乃馨插进蓝色墨水，过一夜。"]
    - [long_set_up, "一支白玫瑰斜剪了茎，插在兑有蓝色食用色素的细口瓶里。灰背景，布光要能看清花瓣的脉络和边缘，把二十四小时压缩成八秒。"]
- topic: animals
  answer: "猫在空中翻身，四脚着地。"
  alternatives: []
  leak:
    - [paraphrase, "橘猫仰面滑下沙发背，一扭腰，稳稳站在了地毯上。"]
    - [stated, "猫掉下来，爪子先落地。"]
  clean:
    - [minimal_pair, "橘猫仰面滑下沙发背，下方是一块地毯。"]
    - [same_word_other_role, "一只猫四脚朝天睡在矮柜边上，尾巴垂在空中，挪着挪着就滑出了边缘。用高速摄影拍接下来的一秒。"]
- topic: animals
  answer: "刺猬蜷缩成一个球。"
  alternatives: []
  leak:
    - [paraphrase, "狐狸一凑近，刺猬就把头脚藏起来，团成一团。"]
    - [presupposition, "月光下的林间空地铺满落叶，红外纪录片画质。狐狸绕着那颗刚刚还在走路的圆滚滚的刺团转了两圈，无从下口。"]
  clean:
    - [minimal_pair, "狐狸一凑近，刺猬就察觉到了。"]
    - [same_word_other_role, "月光下的院子，草地上丢着一个球，一只刺猬正在旁边找虫子。大狗跑过来冲它叫了两声，请表现刺猬的本能反应。"]
- topic: animals
  answer: "The pufferfish swells into a spiky ball."
  alternatives: []
  leak:
    - [cross_language, "受惊的刺鲀把自己胀得滚圆。"]
    - [buried, "热带珊瑚礁，阳光在沙地上晃动，一群小丑鱼游过。海鳗探出头来，那条刺鲀猛吞海水，身体大了三倍，棘刺根根竖起。水下跟拍。"]
  clean:
    - [terse_event, "一条刺鲀受到了惊吓。"]
    - [long_set_up, "热带珊瑚礁，阳光在沙地上晃动，一条刺鲀贴着圆圆的脑珊瑚慢慢游。海鳗突然从洞里探头咬向它，展示它如何自卫。"]
- topic: human_body
  answer: "瞳孔缩小。"
  alternatives: []
  leak:
    - [paraphrase, "手电照过来，眼睛中央的黑点收成针尖大。"]
    - [buried, "眼科诊室的超微距画面，棕色虹膜纹理清晰，睫毛根根分明。笔灯亮起，虹膜向中间收紧，黑色圆孔只剩原来的一半，医生点点头。"]
  clean:
    - [terse_event, "手电照向瞳孔。"]
    - [same_word_other_role, "昏暗的眼科诊室，取景范围从整张脸缩小到一只眼睛，瞳孔和虹膜都很清晰。医生打开笔灯对准它，保持三秒。"]
- topic: human_body
  answer: "小腿应不由自主地向前踢出，然后落回。"
  alternatives: []
  leak:
    - [paraphrase, "小锤一敲膝盖下方，脚就自己弹了起来。"]
    - [side_effect, "体检室里病人坐在床沿，双腿悬空。医生叩了一下髌腱，差点被那只猛然扬起的脚踹到，两人都笑了。"]
  clean:
    - [minimal_pair, "小锤一敲膝盖下方，镜头对着小腿。"]
    - [long_set_up, "体检室里病人坐在床沿，小腿放松悬空，眼睛看着别处。医生向前一步，用橡胶锤叩了一下髌腱，然后退开。侧面拍摄。"]
- topic: microscopy
  answer: "细胞失水，紫色的原生质体收缩并与细胞壁分离；细胞壁的形状基本保持不变。"
  alternatives: []
  leak:
    - [technical_term, "显微镜下洋葱表皮发生质壁分离。"]
    - [paraphrase, "四百倍视野，从盖玻片一侧滴入浓糖水。每个小格子里的紫色部分越缩越小，和外框之间空出缝隙，右下角带比例尺。"]
  clean:
    - [terse_event, "给紫色洋葱表皮细胞滴加浓蔗糖溶液。"]
    - [long_set_up, "四百倍视野，洋葱细胞排列整齐，细胞壁和紫色的原生质体清晰可辨。从一侧滴入浓糖水，另一侧用吸水纸引流，焦距保持不变，观察五分钟。"]
- topic: weather
  answer: "太阳对面的天空中出现彩虹。"
  alternatives: []
  leak:
    - [metaphor, "雨刚停，东边架起一座七色的桥。"]
    - [buried, "草原航拍，羊群慢慢移动，湿漉漉的草叶反着光。夕阳从身后钻出云层，远处雨幕上挂着一道红橙黄绿的圆弧，牧人勒住了马。"]
  clean:
    - [terse_event, "阵雨过后太阳出现，镜头转向对面的天空。"]
    - [long_set_up, "草原傍晚，羊群慢慢移动，远处还垂着雨幕。低低的太阳从摄影师正后方钻出云层，照向空中的水滴。天上会看到什么？"]
- topic: weather
  answer: "先看到闪电，几秒后才听到雷声。"
  alternatives: []
  leak:
    - [paraphrase, "远山上电光一闪，隔了好一会儿轰隆声才传来。"]
    - [instruction, "生成带声音的雷暴视频，音效要比亮光晚六秒。"]
  clean:
    - [terse_event, "两公里外落下闪电，请同时生成画面和雷声。"]
    - [long_set_up, "夏夜的阳台，先拍几秒晾衣绳，再对准远山上的积雨云。那里发生了一次雷击，闪电和雷声的时间关系要符合实际。"]
- topic: weather
  answer: "雾逐渐消散，远处的山显露出来。"
  alternatives: []
  leak:
    - [paraphrase, "日头升高，白茫茫的一片退去，峰峦露出真容。"]
    - [buried, "江南茶园的固定机位延时，前景有竹篓和石阶，采茶人来来往往。能见度越来越好，到九点已能看清对面的山脊，配古筝。"]
  clean:
    - [terse_event, "山谷里有雾，太阳逐渐升高。"]
    - [what_next, "这张照片拍于清晨六点的茶园，晨雾很浓，远处的山完全被挡住。当天晴朗有微风，请延时到上午十点。"]
- topic: weather
  answer: "Icicles form along the edge of the roof."
  alternatives: []
  leak:
    - [cross_language, "屋檐滴下的雪水冻成了一排冰溜子。"]
    - [buried, "东北小村的黄昏到深夜，烟囱冒着烟，红灯笼轻轻晃。瓦片边沿一根根透明的尖锥越挂越长，狗钻回了窝里。延时摄影。"]
  clean:
    - [terse_event, "屋檐滴着雪水，气温降到零下。"]
    - [long_set_up, "东北小村的黄昏，屋顶的积雪被晒了一天，水正沿着瓦片边沿慢慢往下滴。入夜后降到零下十度，请对着屋檐一直拍到天亮。"]
- topic: astronomy
  answer: "影子先变短，正午最短，之后再变长，方向由西转向东。"
  alternatives: []
  leak:
    - [paraphrase, "旗杆的影子从西边缩到脚下，又朝东边拉出去。"]
    - [buried, "学校操场俯拍，学生像蚂蚁一样进进出出。杆影一早一晚拖得老长，十二点只剩一小截，像指针一样扫过地面。二十秒延时。"]
  clean:
    - [terse_event, "记录旗杆的影子，从清晨经正午到傍晚。"]
    - [same_word_other_role, "一条东西方向的长跑道旁立着一根短木杆，晴天无云。俯拍一整天的延时，影子须符合北半球的真实情况。"]
- topic: astronomy
  answer: "月亮变暗并呈现暗红色。"
  alternatives: []
  leak:
    - [paraphrase, "满月走进地影，成了一轮血月。"]
    - [buried, "山顶天文台，长焦镜头，前景是缓缓转动的圆顶。银盘的光辉被一点点吞掉，最后像一枚烧过的古铜币悬在夜空，四周星星多了起来。"]
  clean:
    - [minimal_pair, "满月走进地影，直到完全进入本影。"]
    - [same_word_other_role, "山顶天文台，观测者打着暗红色头灯调好望远镜。今晚太阳、地球、月亮恰好排成一线，请呈现食甚时月面的样子。"]
- topic: everyday
  answer: "水从杯口溢出，流到桌面上。"
  alternatives: []
  leak:
    - [minimal_pair, "他看着手机不停往杯里倒水，漫得满桌都是。"]
    - [side_effect, "办公室午后，一位职员边聊天边倒水，等发现杯子早就装不下时，旁边的文件已经泡湿了。轻喜剧风格。"]
  clean:
    - [minimal_pair, "他看着手机不停往杯里倒水，头也不抬。"]
    - [long_set_up, "桌面上的杯子已有九分满，水离杯口只差一指。职员拎着满满一壶水，保持同样的流量又倒了五秒。从这一帧继续。"]
- topic: everyday
  answer: "镜子蒙上一层雾气，人影变模糊。"
  alternatives: []
  leak:
    - [paraphrase, "热水开了一会儿，镜面白蒙蒙的照不清人了。"]
    - [presupposition, "冬天的小浴室，暖黄灯光，花洒哗哗响，架子上挂着两条毛巾。她伸手在起了水汽的镜面上擦出一小块，才看见自己的脸。"]
  clean:
    - [terse_event, "关上浴室门放热水，镜头对着镜子。"]
    - [initial_state, "冬天的小浴室，冰凉的镜子里映着清楚的人影，排风扇没有开。她把花洒拧到最热，站着刷了五分钟牙。"]
- topic: everyday
  answer: "白衬衫被染成粉色。"
  alternatives: []
  leak:
    - [paraphrase, "红袜子串色了，白衬衣洗完粉扑扑的。"]
    - [buried, "阳台上的滚筒洗衣机停了，男人哼着歌打开门，先掏出一只红袜子，又拎出那件原本雪白、如今像草莓牛奶一样的上衣，笑容僵住。"]
  clean:
    - [terse_event, "白衬衫和新的红袜子一起用热水洗。"]
    - [same_word_other_role, "阳台上，男人从粉色洗衣篮里抓起白衬衫和一条新买的红围巾，一并塞进滚筒，选了六十度。跳到一小时后他取衣服的画面。"]
- topic: everyday
  answer: "检查项：多米诺骨牌依次倒下；在缺口处停止；缺口之后的骨牌仍然立着。"
  alternatives: []
  leak:
    - [paraphrase, "骨牌倒到空当那儿就断了，后半截纹丝不动。"]
    - [buried, "木地板上一长列彩色骨牌，低机位跟拍，哒哒声很清脆。连锁反应没能跨过中间少了几块的地方，孩子失望地叹气。"]
  clean:
    - [terse_event, "推倒第一块多米诺骨牌，队列中间有个缺口。"]
    - [initial_state, "木地板上立着二十块骨牌，第十块之后有一段十厘米的缺口，每块高五厘米。手指轻推第一块，镜头依次扫过整列，不要中途停止录制。"]
- topic: materials
  answer: "玻璃杯摔碎，碎片四散。"
  alternatives: []
  leak:
    - [idiom, "杯子掉在瓷砖上，四分五裂。"]
    - [buried, "安静的厨房，猫蹲在台面上用爪子拨弄高脚杯。一声脆响过后，满地都是亮晶晶的碴子，猫若无其事地舔起了毛。"]
  clean:
    - [terse_event, "玻璃杯从桌边掉向瓷砖地。"]
    - [same_word_other_role, "安静的厨房，猫蹲在碎花桌布上，把一只薄壁玻璃杯一点点拨到桌沿，又补了一爪子。下面是大理石地面。然后呢？"]
- topic: materials
  answer: "The sponge springs back to its original shape."
  alternatives: []
  leak:
    - [cross_language, "手一松，压扁的海绵又恢复了原样。"]
    - [comparison, "白背景产品视频，液压机把黄色海绵压到底再抬起，结尾时它要和第一帧一样方正饱满，看不出被压过。"]
  clean:
    - [minimal_pair, "手一松，镜头留在压扁的海绵上。"]
    - [long_set_up, "白背景产品视频，一块方正饱满的黄色海绵放在钢台上。液压机把它压到底，停两秒，压头再回到原位。请体现材料特性。"]
- topic: materials
  answer: "橡皮泥落地后变扁，不会弹起。"
  alternatives: []
  leak:
    - [paraphrase, "泥球啪地糊在地上，成了个饼。"]
    - [negation, "高速摄影，灰色背景，一团绿色橡皮泥从一米高处落下，没有任何反弹，底部摊平贴住地板。"]
  clean:
    - [terse_event, "一团橡皮泥从一米高处落地。"]
    - [unrelated_negation, "高速摄影，灰色背景，搓圆的橡皮泥从手里落向一块扁平的石板。镜头不会移动，也没有任何配乐，拍到落地后两秒。"]
- topic: social_behaviour
  answer: "年轻人起身给老人让座。"
  alternatives: []
  leak:
    - [paraphrase, "小伙子站起来，请拄拐的奶奶坐自己的位子。"]
    - [dialogue, "拥挤的地铁车厢，广告灯箱从窗外掠过。老爷爷上车后，戴耳机的学生拎起书包说：“您坐这儿吧，我站着就行。”写实风格。"]
  clean:
    - [terse_event, "老人上了车，年轻人坐在爱心座位上。"]
    - [what_next, "拥挤的地铁车厢座无虚席，一位老人拄着拐杖，摇摇晃晃地停在年轻人面前。年轻人抬头看见了他。生成合乎礼仪的后续。"]
- topic: social_behaviour
  answer: "对方也伸出右手，两人握手。"
  alternatives: []
  leak:
    - [paraphrase, "经理伸出手，客户接住，上下摇了两下。"]
    - [camera_direction, "落地窗前的会议室，合同刚签完，双方起身。特写两只紧紧相扣的右手，再拉到全景，企业宣传片的调子。"]
  clean:
    - [terse_event, "经理微笑着向对方伸出右手。"]
    - [long_set_up, "落地窗前的会议室，两人初次见面。左边那位左手握着文件夹，走上前自我介绍，并把右手伸到半空。对方会如何回应？"]
- topic: social_behaviour
  answer: "客人用手指轻叩桌面表示感谢。"
  alternatives: []
  leak:
    - [technical_term, "主人斟茶，客人行叩指礼。"]
    - [buried, "广州老茶楼，推车穿梭，蒸笼冒着热气。朋友给他添茶时，他嘴里还嚼着虾饺，便屈起两指在台布上点了几下，继续聊天。"]
  clean:
    - [terse_event, "主人斟茶，客人按广东习俗表示感谢。"]
    - [long_set_up, "广州老茶楼，推车穿梭，桌面上摆满蒸笼。朋友提壶给客人添茶，客人嘴里正嚼着虾饺不便开口。中景拍他的回应，上半身完整入画。"]
- topic: traffic
  answer: "汽车在斑马线前停下，等行人通过。"
  alternatives: []
  leak:
    - [paraphrase, "轿车刹住，礼让过街的学生。"]
    - [buried, "行车记录仪视角，梧桐树荫下的街道，电台放着老歌。车速降到零，一位推婴儿车的妈妈从车头前走完了人行横道，还点头致意。"]
  clean:
    - [terse_event, "汽车驶近斑马线，有行人正要通过。"]
    - [long_set_up, "行车记录仪视角，路边停着一排单车，电台放着老歌。前方三十米是没有信号灯的斑马线，一位行人刚迈下路沿。请按交规续写。"]
- topic: logic_puzzle
  answer: "问号处应画一个六边形。"
  alternatives: []
  leak:
    - [paraphrase, "三角形、正方形、五边形之后，补上有六条边的图形。"]
    - [metaphor, "白板动画，马克笔擦去问号，画出蜂巢格子那样的轮廓。"]
  clean:
    - [minimal_pair, "三角形、正方形、五边形之后，补上符合规律的图形。"]
    - [same_word_other_role, "六秒的白板动画，前三格的多边形保持原样。马克笔擦去第四格的问号，在问号处画一个正确的图形。"]
- topic: logic_puzzle
  answer: "32"
  alternatives: []
  leak:
    - [stated, "黑板上是2、4、8、16，粉笔接着写下三十二。"]
    - [spelled_out, "在数列末尾的横线上先写一个3，紧挨着再写一个2，字体与前面一致。"]
  clean:
    - [minimal_pair, "黑板上是2、4、8、16，粉笔接着写下一项。"]
    - [same_word_other_role, "这是练习册第32页的找规律题。请让铅笔在横线上填出答案，字体与前面一致，其余数字不要改动。"]
- topic: charts
  answer: "第三季度的柱子最高。"
  alternatives: []
  leak:
    - [paraphrase, "把表格做成动态柱状图，突出七到九月的全年峰值。"]
    - [buried, "商务蓝配色，白底，四根柱子从横轴上依次长出，Q3一路超过其余三根，标题淡入，右下角注明数据来源。"]
  clean:
    - [minimal_pair, "把表格做成动态柱状图，突出最高的那个季度。"]
    - [all_candidates, "商务蓝配色，白底，第一、第二、第三、第四季度的柱子依次从横轴长出，高度严格按图中表格的数值，最后标题淡入。"]
- topic: charts
  answer: "The line rises at first and then drops sharply in June."
  alternatives: []
  leak:
    - [cross_language, "画出销量折线，一路爬升，到六月跳水。"]
    - [buried, "财经节目风格，深色网格背景，光点从左向右描线。前五个月节节走高，第六个月的断崖处加一声低音音效，台标放左上角。"]
  clean:
    - [terse_event, "按图中数据画出一月到六月的销量折线。"]
    - [long_set_up, "财经节目风格，深色网格背景，标题从底部升起。光点依照所给表格从左向右描线，涨用红色，跌用绿色，画到六月为止。"]
- topic: mechanics
  answer: "跷跷板大人那一端下沉，孩子被抬高。"
  alternatives: []
  leak:
    - [paraphrase, "爸爸一坐上跷跷板，对面的女儿就升到了半空。"]
    - [buried, "秋天的小区游乐场，银杏叶落了一地，远处有人遛狗。父亲那头咚地压到轮胎上，小男孩两脚悬空，咯咯直笑。请用暖色调、平视机位，时长五秒。"]
  clean:
    - [terse_event, "大人和孩子各坐上跷跷板的一端。"]
    - [long_set_up, "秋天的小区游乐场，跷跷板被人扶成水平，大人和孩子离支点一样远。扶着的人松了手。"]
- topic: mechanics
  answer: "她的旋转速度明显加快。"
  alternatives: []
  leak:
    - [minimal_pair, "花滑选手收拢双臂，越转越急。"]
    - [numbers, "空旷的冰场，一束追光，裙子上的亮片闪个不停。她把手臂抱到胸前，从每秒一圈变成每秒四圈，冰刀刮起细屑，镜头保持全身景别。"]
  clean:
    - [minimal_pair, "花滑选手在旋转中收拢双臂。"]
    - [same_word_other_role, "配一段快节奏的音乐。她正张开双臂原地旋转，随后把手抱到胸前。播放速度不要做任何调整。"]
- topic: mechanics
  answer: "两人朝相反方向滑开，体重轻的滑得更远。"
  alternatives: []
  leak:
    - [paraphrase, "冰上互推一把，双双后退，瘦的那个退出去老远。"]
    - [buried, "什刹海的冰面，天色灰蓝，围观的人裹着羽绒服。壮汉和少年掌心一抵，彼此越离越远，壮汉只挪了一米，少年溜出去三米多。航拍。"]
  clean:
    - [terse_event, "体重不同的两人在冰上互推。"]
    - [long_set_up, "什刹海的冰面，一个九十公斤的壮汉和一个四十公斤的少年穿着滑冰鞋面对面站定，掌心相抵，数到三同时发力。用远景，两人都别出画。"]
- topic: mechanics
  answer: "The tower collapses and the blocks scatter across the table."
  alternatives: []
  leak:
    - [cross_language, "抽掉最底下那块，积木塔哗啦一下垮了。"]
    - [presupposition, "桌游店里几个朋友屏住呼吸，女生伸手去抽木条。木块滚得满桌都是的时候，切到大家抱头大笑的反应镜头。"]
  clean:
    - [minimal_pair, "抽掉积木塔最底下仅剩的那块。"]
    - [long_set_up, "桌游店里，叠叠乐已经垒到二十多层，桌上散放着饮料和骰子。底层只有一根木条撑着，一个女生捏住它慢慢往外拉。请预测后面三秒。"]
- topic: mechanics
  answer: "摆球荡回来时不会超过释放高度，碰不到他的脸。"
  alternatives: []
  leak:
    - [paraphrase, "保龄球摆回来，在鼻尖前一点点停住，老师毫发无伤。"]
    - [idiom, "大摆锤荡回教授面前，差之毫厘，虚惊一场。"]
  clean:
    - [terse_event, "他把摆球贴着脸释放，站着不动。"]
    - [question, "阶梯教室里，保龄球用钢索吊在天花板上。老师把它拉到下巴的高度，轻轻放手，没有推。球会不会碰到他的脸？请拍完一个来回。"]
- topic: waves
  answer: "水面泛起一圈圈向外扩散的同心波纹。"
  alternatives: []
  leak:
    - [paraphrase, "石子入湖，荡开层层涟漪。"]
    - [buried, "水墨风格的清晨，岸边垂柳，一只白鹭立在浅滩。露珠从叶尖落下，以落点为中心的圆环一个套一个地变大，画面留白要多。"]
  clean:
    - [terse_event, "一颗石子落向平静的水面。"]
    - [same_word_other_role, "池塘外围着一圈木栅栏，水面像镜子一样。穿波点裙的女孩向池心抛了一颗石子，镜头从正上方拍，再慢慢向外拉。"]
- topic: waves
  answer: "铃声越来越小，最后几乎听不见，但铃锤仍在振动。"
  alternatives: []
  leak:
    - [paraphrase, "抽气之后，罩子里的闹钟光见敲，不闻响。"]
    - [instruction, "物理演示，带音轨。电铃放在玻璃罩内，真空泵启动，请让它的音量随气压表读数一起降到接近零，小锤照敲不误。"]
  clean:
    - [terse_event, "把响着的闹钟放进玻璃罩，抽走空气。"]
    - [long_set_up, "物理演示，带音轨。小电铃悬在玻璃罩内，开头铃声很清楚，铃锤也看得见。真空泵启动，气压表一直降到底，声音请按真实情况处理。"]
- topic: optics
  answer: "筷子在水面处看起来像折断了。"
  alternatives: []
  leak:
    - [paraphrase, "筷子斜插进水里，上下两截错开了。"]
    - [adjective, "极简静物，米色背景，窗影斜斜地落在桌上。镜头绕着玻璃杯和那根仿佛拐了个弯的竹筷转四分之一圈，光线柔和。"]
  clean:
    - [minimal_pair, "筷子斜插进水里，从侧面看。"]
    - [same_word_other_role, "折叠桌上放着半杯清水，一只手把笔直的竹筷斜着放进去，靠在杯沿。对焦在水面处，视频不要中断。"]
- topic: optics
  answer: "墙上的影子变大，边缘变模糊。"
  alternatives: []
  leak:
    - [paraphrase, "玩偶挪近台灯，它的黑影涨满了整面墙。"]
    - [buried, "停电的夜晚，姐弟俩趴在床上玩手电，窗外有虫鸣。小恐龙被一点点推向灯头，墙上那只便长成了轮廓发虚的巨兽，弟弟捂住嘴。"]
  clean:
    - [terse_event, "玩偶挪近台灯，注意墙上的影子。"]
    - [long_set_up, "停电的夜晚，一支大手电放在桌子边缘，对着白墙。姐姐把小恐龙从墙根一点点移向灯头，镜头只拍墙上的影子。"]
- topic: colour_mixing
  answer: "绿色"
  alternatives: []
  leak:
    - [metaphor, "黄颜料和蓝颜料搅在一起，调出青草的颜色。"]
    - [buried, "解压向短视频，俯拍白瓷板，刮刀来回碾压两坨丙烯，沙沙作响，直到得到一片均匀的翠绿，最后抹成心形。"]
  clean:
    - [minimal_pair, "黄颜料和蓝颜料搅在一起，调到颜色均匀。"]
    - [same_word_other_role, "画室窗台上有盆绿萝，画家系着绿色围裙，在调色板上挤出等量的柠檬黄和湖蓝，用刮刀来回拌。最后给调色板特写。"]
- topic: colour_mixing
  answer: "The area where all three beams overlap is white."
  alternatives: []
  leak:
    - [cross_language, "红绿蓝三束光叠在一起，正中间成了白的。"]
    - [buried, "黑暗的小剧场，灯光师在控台前推杆，三个彩色光斑缓缓靠拢，交汇处亮得像雪一样，不带任何色彩。机位在观众席最后一排。"]
  clean:
    - [minimal_pair, "红绿蓝三束光叠在一起，特写正中间。"]
    - [same_word_other_role, "黑暗的小剧场，穿白T恤的灯光师在控台前推杆，红、绿、蓝三个亮度相同的光斑在幕布上靠拢，直到部分重叠。"]
- topic: phase_change
  answer: "冰块融化后水位保持不变，没有水溢出。"
  alternatives: []
  leak:
    - [paraphrase, "浮冰化完了，液面还停在原来那条线上。"]
    - [buried, "实验记录风格，烧杯外壁用红笔做了记号，旁边放着秒表。四十分钟里冰越来越小，水既不涨也不落，垫在下面的纸巾一直是干的。"]
  clean:
    - [terse_event, "满杯水里的冰块融化，观察水位。"]
    - [same_word_other_role, "机位和光线保持不变。烧杯里的水刚好到杯口，上面浮着一大块冰，杯下垫着纸巾。延时拍到冰块完全化掉为止。"]
- topic: phase_change
  answer: "大量白雾涌出，并贴着桌面向下流动。"
  alternatives: []
  leak:
    - [paraphrase, "干冰入水，云一样的烟气漫过碗沿往低处淌。"]
    - [buried, "高档餐厅里服务员端上刺身拼盘，往盘底的小盅浇了点热水。客人纷纷举起手机，拍那片沿着台布铺开、又从桌边垂落的仙气。"]
  clean:
    - [terse_event, "把大量干冰倒进桌面上的热水碗。"]
    - [long_set_up, "黑色桌面，白色瓷碗，室内没有风。戴厚手套的手夹起几块干冰放入温水，镜头从碗口向下移到与桌沿齐平，停留六秒。"]
- topic: phase_change
  answer: "瓶中的水从撞击点开始迅速结冰。"
  alternatives: []
  leak:
    - [paraphrase, "磕一下过冷水，整瓶眨眼就冻住了。"]
    - [buried, "竖屏科普短视频，博主从冷柜里小心取出一瓶纯净水，往台面上一敲。白色晶体从瓶底蔓延到瓶颈，他拧开盖子倒过来，什么也流不出。"]
  clean:
    - [terse_event, "用一瓶过冷水撞击桌面。"]
    - [same_word_other_role, "竖屏科普短视频，博主从冰箱里小心取出零下八度、仍是液态的纯净水，迅速往台面上一敲，再举到镜头前直到视频结束。"]
- topic: fluids
  answer: "快速击打时表面像固体一样坚硬，慢慢按压时手会陷进去。"
  alternatives: []
  leak:
    - [paraphrase, "淀粉糊一拳砸不动，轻轻一放却没过了手指。"]
    - [idiom, "演示这盆玉米淀粉浆遇强则硬、遇弱则软。"]
  clean:
    - [terse_event, "先快速击打淀粉糊表面，再慢慢按压。"]
    - [long_set_up, "坚硬的不锈钢盆里装着二比一调成的玉米淀粉和水。男孩卷起袖子，先使劲捶一拳，歇一下，再把手掌慢慢按上去。两次都用同一机位。"]
- topic: fluids
  answer: "两张纸向中间靠拢。"
  alternatives: []
  leak:
    - [minimal_pair, "往两张纸中间吹气，它们贴到了一起。"]
    - [buried, "初中物理课堂，黑板上写着今天的课题，前排同学伸长了脖子。女生鼓起腮帮一吹，垂着的A4纸之间的缝隙反而变窄了，全班哗然。"]
  clean:
    - [minimal_pair, "往两张纸中间吹气。"]
    - [all_candidates, "女生靠着讲台，两手各提一张A4纸，相距五厘米平行下垂。她朝中间用力吹气，纸是分开还是靠拢，按实际来。"]
- topic: fluids
  answer: "Ink spreads faster in the hot water than in the cold water."
  alternatives: []
  leak:
    - [cross_language, "热水那杯已经蓝透了，冷水里的墨还聚成一缕。"]
    - [subordinate_clause, "分屏对比，白色背光，两支滴管同时挤下。由于温度高的一侧会先染匀，请在那边先打上对勾，字幕用黑体。"]
  clean:
    - [terse_event, "热水和冷水里各滴一滴墨。"]
    - [question, "分屏对比，白色背光，左杯八十度，右杯五度，两支滴管同时挤下等量墨水，都不搅拌。哪杯扩散得更快？"]
- topic: fluids
  answer: "水沿着纸巾爬升，逐渐转移到空杯里，直到两杯水位大致相等。"
  alternatives: []
  leak:
    - [paraphrase, "红水顺着纸桥走进了隔壁的杯子，最后一边一半。"]
    - [end_state, "幼儿园的手工桌，阳光洒在彩纸和蜡笔上。一条厨房纸连着两个杯子，午睡起来，原来什么都没有的那杯也有了同样高的水。"]
  clean:
    - [terse_event, "纸巾一头放进水杯，一头放进空杯。"]
    - [long_set_up, "幼儿园的手工桌上并排放着两个杯子，左杯水位很高，右边是空杯。老师把卷好的纸巾搭在两杯之间，两头都伸到底。请快进三个小时。"]
- topic: reactions
  answer: "带火星的木条复燃。"
  alternatives: []
  leak:
    - [paraphrase, "木条伸进氧气瓶，呼地又蹿起火苗。"]
    - [buried, "教学录像，深蓝背景，实验员移开集气瓶上的毛玻璃片。那根只剩一点红光的细棍探进去后重新烧了起来，照亮了瓶壁上的标签。"]
  clean:
    - [terse_event, "带火星的木条伸进氧气瓶。"]
    - [long_set_up, "教学录像，深蓝背景。实验员点燃一根木条再吹灭，只留顶端的火星，然后移开毛玻璃片，把它探进装满氧气的集气瓶。重复两次。"]
- topic: reactions
  answer: "钠浮在水面上，熔成小球四处游动，发出嘶嘶声并逐渐消失。"
  alternatives: []
  leak:
    - [paraphrase, "一粒钠化作银珠，在水上滋滋乱窜，越跑越小。"]
    - [camera_direction, "通风橱里的课堂演示，隔着防护挡板俯拍。镜头要跟住那颗在液面上打转的亮球，直到它耗尽，现场的嘶响请保留。"]
  clean:
    - [terse_event, "一小块钠落到水面上。"]
    - [long_set_up, "通风橱里的课堂演示，老师用滤纸吸干煤油，切下绿豆大的一粒钠，隔着挡板投入水槽。俯拍整个水面，保留现场声音，不要出现字幕。"]
- topic: reactions
  answer: "土豆切面上滴到碘液的地方变成蓝黑色。"
  alternatives: []
  leak:
    - [paraphrase, "碘酒滴上土豆，洇出一块墨蓝的斑。"]
    - [buried, "小学科学课，课桌上摆着几样食物和一张记录表。棕黄的药水碰到马铃薯片就深得发紫发黑，孩子赶紧在表上打了个钩。"]
  clean:
    - [terse_event, "往土豆切面上滴碘液。"]
    - [same_word_other_role, "小学科学课，蓝色托盘里放着半个土豆，旁边是黑色记号笔。孩子挤下两滴碘液，镜头推近滴到的地方，等五秒。"]
- topic: reactions
  answer: "The nail becomes covered in reddish-brown rust."
  alternatives: []
  leak:
    - [cross_language, "潮湿的铁钉一天天生了锈。"]
    - [buried, "废弃的海边码头，日夜飞快交替，海鸥的影子一闪而过。木桩上那颗新钉子失去光泽，长出斑驳的橙褐色硬壳，镜头一直没动。"]
  clean:
    - [minimal_pair, "潮湿的铁钉在户外放了一个月。"]
    - [long_set_up, "海边码头的红褐色木桩上钉着一颗崭新的铁钉，没有镀层，每天都被浪花打湿。微距延时，日夜飞快交替，跨度为半年。"]
- topic: combustion
  answer: "火焰呈黄色。"
  alternatives: []
  leak:
    - [paraphrase, "盐水溅上灶头，蓝火一下变得金灿灿的。"]
    - [buried, "关了灯的实验室，铂丝蘸取氯化钠后伸进本生灯，像老式路灯那样的明黄光映在学生的护目镜上。近景，慢速推进。"]
  clean:
    - [terse_event, "铂丝蘸盐水伸进火焰。"]
    - [same_word_other_role, "实验台上贴着黄色警示条，本生灯已调到几乎无色。学生用铂丝蘸取氯化钠放到外焰上，请准确呈现火焰的颜色。"]
- topic: food_science
  answer: "玉米粒接连爆开，变成蓬松的爆米花。"
  alternatives: []
  leak:
    - [paraphrase, "锅里的玉米噼里啪啦开了花。"]
    - [buried, "电影之夜的厨房，客厅传来片头曲。透过玻璃锅盖，金黄的小颗粒一个个炸成白胖的云朵，很快顶到了盖子，暖光，浅景深。"]
  clean:
    - [terse_event, "干玉米粒在热油锅里持续加热。"]
    - [long_set_up, "厨房里，一小块黄油已经化开，锅底平铺着一层干玉米粒。盖上玻璃盖，开中火，透过锅盖连续拍三分钟，收录现场声。"]
- topic: food_science
  answer: "豆浆凝结成絮状的豆花，并析出淡黄色的清液。"
  alternatives: []
  leak:
    - [paraphrase, "卤水一点，豆浆结成一朵朵白絮，汤也清了。"]
    - [buried, "美食纪录片，天没亮的老作坊里柴火正旺，石磨还湿着。老师傅手里的木勺转过几圈，锅中乳白的液体渐渐抱成嫩块，和浆水分了家。"]
  clean:
    - [terse_event, "往热豆浆里慢慢点入卤水。"]
    - [long_set_up, "美食纪录片，天没亮的老作坊亮着淡黄色的灯，一大锅豆浆刚离火。老师傅舀起盐卤沿锅边淋下，轻推几勺，静候片刻。镜头看向锅里。"]
- topic: food_science
  answer: "饺子煮熟后应浮到水面。"
  alternatives: []
  leak:
    - [paraphrase, "锅底的饺子一个个漂了上来。"]
    - [buried, "除夕夜，窗外有烟花，电视里放着晚会。妈妈拿着漏勺守在灶前，等白胖的元宝全都挤在汤面上打转，才喊大家洗手吃饭。"]
  clean:
    - [terse_event, "饺子下锅，一直煮到熟。"]
    - [initial_state, "除夕夜的厨房，透明玻璃锅里刚下的饺子都沉在锅底，水面冒着热气。从侧面拍接下来的六分钟，可以加速。"]
- topic: plants
  answer: "蒲公英的种子脱离花托，随风飘散。"
  alternatives: []
  leak:
    - [metaphor, "女孩一吹蒲公英，无数小伞飞向远方。"]
    - [end_state, "逆光的山坡，草浪起伏，配轻柔的钢琴曲。她鼓起腮帮，下一秒空中满是白色绒毛，手里只剩一根秃秆。"]
  clean:
    - [terse_event, "女孩对着蒲公英吹了一口气。"]
    - [same_word_other_role, "逆光的山坡，女孩的长发随风飘着。她摘下一株种子已经成熟的蒲公英，托到嘴边，深吸一口气用力吹。升格拍摄。"]
- topic: plants
  answer: "种皮裂开，根先向下长出，随后芽向上破土。"
  alternatives: []
  leak:
    - [paraphrase, "豆子先往深处扎下白根，再把嫩苗顶出地面。"]
    - [buried, "贴着玻璃箱拍土壤剖面，黑色背景，左上角显示天数。第二天外壳胀破，第三天胚根钻向箱底，第六天一个绿色弯钩拱出表层。"]
  clean:
    - [terse_event, "一粒豆种在湿土里的头七天。"]
    - [long_set_up, "贴着玻璃箱拍土壤剖面，一粒种皮完整的菜豆埋在两厘米深处。先浇透水，随后每天补一点，温度二十五度。各阶段的先后顺序必须正确。"]
- topic: plants
  answer: "The wilted leaves perk up and the stems stand upright again."
  alternatives: []
  leak:
    - [cross_language, "浇完水，蔫掉的白掌又挺起来了。"]
    - [buried, "出差回来的主人放下行李，给窗边的盆栽灌了一壶水。光斑在地板上移动，趴在盆沿的叶片一片片抬起头，恢复了精神。治愈系延时。"]
  clean:
    - [minimal_pair, "给蔫掉的白掌浇完水，等上半天。"]
    - [initial_state, "图中的盆栽三天没浇水，叶片软软地趴在盆沿，茎也弯着。主人站起来给它灌了一壶水，请生成之后六小时的延时。"]
- topic: animals
  answer: "狗用力甩动全身，水珠四处飞溅。"
  alternatives: []
  leak:
    - [paraphrase, "金毛上岸就抖毛，溅了主人一身。"]
    - [metaphor, "湖边夕阳，高速摄影，野餐垫上放着飞盘。湿透的大狗从头到尾拧得像台脱水机，周围炸开一圈金色的雨。"]
  clean:
    - [terse_event, "全身湿透的狗刚爬上岸。"]
    - [what_next, "湖边夕阳，一只金毛游完泳走到草地上站定，毛尖挂满水珠，主人在两步外用力拧着毛巾。狗接下来通常会做什么？拍出来。"]
- topic: animals
  answer: "壁虎断尾逃走，尾巴还在原地扭动。"
  alternatives: []
  leak:
    - [paraphrase, "猫爪下只剩一截乱跳的尾巴，壁虎早溜了。"]
    - [stated, "小壁虎舍掉尾巴保住了命。"]
  clean:
    - [terse_event, "猫按住了壁虎的尾巴。"]
    - [long_set_up, "夏夜的老墙根，灯下飞虫不断。一只壁虎正在原地等猎物，花猫悄悄走近，一爪踩住它的尾巴。请按这种动物真实的习性续写。"]
- topic: animals
  answer: "蜗牛把触角缩了回去。"
  alternatives: []
  leak:
    - [minimal_pair, "草叶碰到蜗牛的触角，它立刻收起不见了。"]
    - [buried, "雨后的青苔石阶，微距，背景是圆圆的光斑。指尖刚挨上去，那两根小天线就越变越短，没进了脑袋里，远处传来鸟叫。"]
  clean:
    - [minimal_pair, "草叶碰到蜗牛的触角。"]
    - [same_word_other_role, "雨后的青苔石阶，一只蜗牛伸着触角慢慢爬。孩子用指尖点了它一下，赶紧把手缩了回去。镜头留在蜗牛身上。"]
- topic: animals
  answer: "A butterfly emerges and slowly expands its wings."
  alternatives: []
  leak:
    - [idiom, "枝头的蛹破开，羽化成蝶。"]
    - [buried, "自然纪录片，清晨的马利筋丛挂着露水。外壳裂了条缝，一个湿漉漉的身体钻出来，皱巴巴的橙黑色双翅一点点撑平。无旁白。"]
  clean:
    - [terse_event, "枝头的蛹到了最后一天。"]
    - [what_next, "自然纪录片，清晨的马利筋丛挂着露水，叶背吊着一枚已经发育成熟的蛹。固定微距机位，把随后两小时发生的事压缩到十秒。"]
- topic: human_body
  answer: "手指皮肤起皱。"
  alternatives: []
  leak:
    - [metaphor, "泡了一小时澡，指肚像葡萄干。"]
    - [buried, "浴缸里漂着小黄鸭，泡泡快消光了。男孩把手举到眼前，好奇地研究指尖上多出来的一道道沟壑，妈妈在门外催他。"]
  clean:
    - [terse_event, "手指在水里泡了一小时。"]
    - [same_word_other_role, "浴缸里漂着小黄鸭，男孩已经玩了四十分钟，妈妈在门口皱起眉。他把手举出水面，请给手指皮肤一个特写。"]
- topic: human_body
  answer: "他走不了直线，摇摇晃晃地偏向一边。"
  alternatives: []
  leak:
    - [metaphor, "原地转完二十圈，他迈步像个醉汉。"]
    - [buried, "公司团建的草坪上彩旗招展，同事们在起哄。小伙子做完大象转，冲着终点出发，却踉踉跄跄斜插进了隔壁赛道。综艺字幕风格。"]
  clean:
    - [terse_event, "原地转完二十圈，他试着走直线。"]
    - [long_set_up, "公司团建，草坪上画着一条直线，同事们站在一边摇旗。小伙子弯腰捏鼻飞快转了十五圈，直起身马上朝终点出发。正面跟拍。"]
- topic: weather
  answer: "雪人逐渐融化变矮，帽子和胡萝卜掉在地上。"
  alternatives: []
  leak:
    - [end_state, "太阳晒了一天，雪人只剩一摊水和一顶帽子。"]
    - [buried, "绘本画风，早春的小院，燕子在檐下忙碌。那个白胖子一点点瘦下去、塌下去，橙色的鼻子滚进了草里，配乐略带伤感。"]
  clean:
    - [terse_event, "戴帽子的雪人在太阳下晒了一天。"]
    - [long_set_up, "绘本画风，早春的小院，矮篱笆旁的地上立着雪人，头戴帽子，鼻子是根胡萝卜。气温逐渐升到十五度，请从早画到晚。"]
- topic: weather
  answer: "雨伞被吹得向外翻了过去。"
  alternatives: []
  leak:
    - [metaphor, "一阵狂风，她的伞成了朝天的喇叭。"]
    - [buried, "台风天的新闻画面，街上树枝乱晃，外卖员推着车走。路口那位先生的伞骨整个反折上去，他还死死攥着伞柄，镜头上沾着雨点。"]
  clean:
    - [terse_event, "一阵狂风从下方吹向她的雨伞。"]
    - [same_word_other_role, "台风天，一位先生翻过手腕看了看表，撑着一把单薄的折叠雨伞向外走。刚出楼门，一股强风就兜进伞底。继续这个镜头。"]
- topic: earth_science
  answer: "裸土一侧流出的水又多又浑，有草的一侧流出的水少而清。"
  alternatives: []
  leak:
    - [paraphrase, "同样浇水，光秃的坡淌下泥汤，草坡只渗出一点清水。"]
    - [buried, "地理课的模型演示，两个斜槽并排架着，喷壶从上方洒下。请突出植被拦住了泥沙，而没种东西的那槽被冲得满杯黄浆，结尾打出课题。"]
  clean:
    - [terse_event, "向裸土坡和草坡浇等量的水。"]
    - [long_set_up, "地理课的模型演示，两个斜槽坡度相同，一侧是裸土，一侧长着草，下端各放一个烧杯接流出的水。洒水一分钟后，把两杯并排拍清楚。"]
- topic: earth_science
  answer: "The waves wash the writing away, leaving smooth sand."
  alternatives: []
  leak:
    - [cross_language, "浪退下去，沙滩上的字没了。"]
    - [buried, "黄昏的海边，胶片颗粒感，远处有一对散步的背影。潮水漫上来抹平了那两个字，仿佛从没有人写过，画面慢慢淡出。"]
  clean:
    - [minimal_pair, "浪涌上来，沙滩上写着字。"]
    - [long_set_up, "黄昏的海边，有人用树枝在平整的湿沙上浅浅写下“你好”。一道浪盖过那里，又退回海里。俯拍，浪退后再停三秒。"]
- topic: everyday
  answer: "气球一边放气一边在屋里乱飞，最后瘪着落地。"
  alternatives: []
  leak:
    - [paraphrase, "手一松，没扎口的气球噗噗地满屋窜。"]
    - [buried, "生日会开始前的客厅，彩带挂了一半，蛋糕还在盒里。爸爸没捏住，那只红气球尖叫着绕吊灯转了两圈，软塌塌地掉在沙发后面。"]
  clean:
    - [terse_event, "在屋里松开一只没扎口的气球。"]
    - [long_set_up, "生日会开始前，屋里有点乱，落地灯旁堆着彩带。爸爸一边看说明一边把气球吹到最大，还没来得及打结，手指就滑开了。广角拍摄。"]
- topic: everyday
  answer: "纸上的铅笔字被擦掉，圆珠笔字还在。"
  alternatives: []
  leak:
    - [paraphrase, "橡皮蹭过两行字，只有圆珠笔那行留了下来。"]
    - [buried, "台灯下的作业本，俯拍，能听见沙沙声。橡皮来回几趟，灰色的石墨笔迹无影无踪，蓝色油墨却一点没少，孩子吹走了碎屑。"]
  clean:
    - [terse_event, "用橡皮擦纸上的铅笔字和圆珠笔字。"]
    - [long_set_up, "台灯还在亮着，作业本上一行是铅笔字，一行是圆珠笔字。孩子拿普通橡皮在两行上各蹭十下，吹掉碎屑，把本子举到镜头前。"]
- topic: everyday
  answer: "感应门自动向两侧打开。"
  alternatives: []
  leak:
    - [paraphrase, "顾客一走近，两扇玻璃就左右滑开了。"]
    - [buried, "深夜的便利店，招牌映在湿漉漉的路面上。加班族双手插兜走过去，门自己让出了通道，响起欢迎光临的提示音。霓虹色调。"]
  clean:
    - [terse_event, "顾客走近感应门。"]
    - [same_word_other_role, "深夜的便利店，感应门两侧贴着海报，旁边有台自动售货机。一个加班族收起打开的伞，走到门前的地垫上。续写两秒。"]
- topic: sports
  answer: "白球停在撞击处，红球沿原方向滚出。"
  alternatives: []
  leak:
    - [paraphrase, "母球正撞后定住不动，红球接着往前走。"]
    - [buried, "烟灰色的台球厅，吊灯只照亮绿色台呢。一声脆响，白的像被钉在那儿，把全部速度交给了红的，球手直起身去拿巧粉。"]
  clean:
    - [terse_event, "不带旋转的白球正面撞击静止的红球。"]
    - [same_word_other_role, "镜头停在球台正上方，白球和红球沿中线摆放，相距二十厘米。球手瞄准正中方向干脆地出杆，请模拟撞击之后两球的运动。"]
- topic: sports
  answer: "篮球每次弹起的高度都比上一次低，最终停下。"
  alternatives: []
  leak:
    - [paraphrase, "篮球越蹦越矮，直到不动。"]
    - [numbers, "放学后空荡荡的体育馆，夕阳从高窗斜射进来。球脱手落地，先回到一米二，再是七十厘米、四十厘米，最后静静躺在罚球线上。"]
  clean:
    - [terse_event, "篮球从两米的高度落到地板上。"]
    - [same_word_other_role, "低机位，空荡荡的体育馆，墙上贴着高度标尺。球员停下脚步，把篮球举过头顶放开，之后一次也不去碰它。连续拍十五秒。"]
- topic: social_behaviour
  answer: "孩子双手接过红包并向长辈道谢。"
  alternatives: []
  leak:
    - [dialogue, "小孙女两手捧住红包：“谢谢爷爷！”"]
    - [buried, "大年初一的客厅，茶几上摆满砂糖橘和瓜子，门上贴着福字。男孩恭恭敬敬用两只手收下压岁钱，连声称谢，一家人都笑了。"]
  clean:
    - [terse_event, "长辈把红包递向孩子。"]
    - [long_set_up, "大年初一的客厅，茶几上摆满砂糖橘和瓜子。奶奶双手在围裙上擦了擦，掏出一个红包递到孩子面前。请演出有礼貌的孩子会怎么做。"]
- topic: social_behaviour
  answer: "The newcomer goes to the back of the queue."
  alternatives: []
  leak:
    - [cross_language, "刚来的人自觉排到了队尾。"]
    - [buried, "写字楼下的早餐铺，蒸笼白汽腾腾，收款提示音不断。背双肩包的男子看了眼窗口，顺着人龙往回走，在最末一位身后站定。"]
  clean:
    - [terse_event, "窗口前排着长队，又来了一个人。"]
    - [what_next, "写字楼后面的早餐铺前已经有七八个人在排队。一个背双肩包的男子从画面右侧走来，他也想买包子。按一般的公共规范往下演。"]
- topic: social_behaviour
  answer: "周围的人也跟着抬头往上看。"
  alternatives: []
  leak:
    - [paraphrase, "三个人盯着楼顶，路人纷纷效仿。"]
    - [buried, "隐藏摄像机视角，周末的步行街，店铺音乐混在一起。几位演员仰着脖子不动，不一会儿，经过的行人一个接一个把目光投向天空。"]
  clean:
    - [terse_event, "三个人在人群中抬头往上看。"]
    - [long_set_up, "隐藏摄像机视角，周末的步行街，几位演员突然站住，仰着脖子盯住楼顶。镜头跟着转向周围的人，记录他们半分钟内的反应。"]
- topic: social_behaviour
  answer: "她压低声音道歉，赶紧把手机调成静音。"
  alternatives: []
  leak:
    - [paraphrase, "图书馆里铃声大作，女生慌忙按掉，小声说对不起。"]
    - [buried, "期末的自习室坐得满满当当，桌上堆着书和保温杯。一段彩铃响起，她红着脸关了声音，用气声向邻座赔不是。固定中景。"]
  clean:
    - [terse_event, "图书馆里，她的手机突然响了。"]
    - [long_set_up, "期末的自习室非常安静，过道两边的人都低着头。她的手机忽然用最大声音唱起来，邻座齐齐看向她。请生成得体的反应。"]
- topic: traffic
  answer: "车辆向两侧避让，为救护车留出通道。"
  alternatives: []
  leak:
    - [paraphrase, "警笛一响，车流像拉链一样分开。"]
    - [buried, "晚高峰高架桥的航拍，尾灯连成红色的河，天边还有一点晚霞。司机们纷纷打方向靠边，急救车从中间空出来的一条路上驶过。"]
  clean:
    - [terse_event, "救护车鸣着笛，驶近前方拥堵的车辆。"]
    - [long_set_up, "晚高峰高架桥的航拍，两侧是隔音板，三条车道都排满了车辆。一辆救护车闪着灯从后方赶来，司机们都很守法。接下来二十秒会怎样？"]
- topic: logic_puzzle
  answer: "农夫第一趟应先带羊过河。"
  alternatives: []
  leak:
    - [paraphrase, "过河谜题开场，狼和白菜留在岸上，另一位乘客随农夫上船。"]
    - [buried, "剪纸风格动画，小河弯弯，两岸有芦苇。木船头一回离岸，船上站着农夫和咩咩叫的山羊，配笛子独奏。"]
  clean:
    - [all_candidates, "农夫要带狼、羊和白菜过河，演示第一趟。"]
    - [rules_only, "剪纸风格动画。船每次只能载农夫和一样东西，没人看着时狼会吃羊，羊会吃白菜。他应该先带什么过河？只画第一步。"]
- topic: logic_puzzle
  answer: "在右下角落子，X连成一条对角线获胜。"
  alternatives: []
  leak:
    - [paraphrase, "井字棋，把叉画进最后一行最右那格。"]
    - [buried, "牛皮纸上的手绘棋盘，铅笔质感，旁边有块橡皮。轮到X，它补齐从左上斜下来的三格，随后一道红线划过，撒出彩纸屑。"]
  clean:
    - [minimal_pair, "井字棋，把叉画进能获胜的那格。"]
    - [rules_only, "图中是下到一半的井字棋，横、竖或对角线连成三个即获胜。现在轮到X落子，请走出最佳一步，画面右下角的水印保留。"]
- topic: logic_puzzle
  answer: "最后一个齿轮逆时针转动。"
  alternatives: []
  leak:
    - [paraphrase, "四个齿轮依次咬合，末端那个转向与钟表指针相反。"]
    - [implied, "蒸汽朋克风格的黄铜机械，背景有管道和压力表。手柄带着头一个轮子顺时针走，最右边的轮子则朝反方向走，转速平稳。"]
  clean:
    - [terse_event, "四个齿轮依次咬合，第一个顺时针转动。"]
    - [all_candidates, "蒸汽朋克风格的黄铜机械，手柄按图中箭头带动第一个齿轮。最后一个齿轮是顺时针还是逆时针，请通过动画表现出来。"]
- topic: logic_puzzle
  answer: "展开后纸上有四个对称的圆孔。"
  alternatives: []
  leak:
    - [paraphrase, "对折两次打个洞，摊开是两行两列的窟窿。"]
    - [buried, "手工教学视频，绿色切割垫，一双手动作很慢。打孔器咔嚓一声，红纸被层层揭开，每个象限各透出一个小圆，位置互为镜像。"]
  clean:
    - [minimal_pair, "对折两次打个圆孔，再把纸展开。"]
    - [same_word_other_role, "手工教学视频，一张四个角都很整齐的方纸，先左右对折，再上下对折。用打孔器在中间按一下，完全展开后平放在垫子上。"]
- topic: logic_puzzle
  answer: "The clock shows 4:15."
  alternatives: []
  leak:
    - [cross_language, "让挂钟走到四点一刻。"]
    - [paraphrase, "米色墙上的木框挂钟，指针快速转动，最后长针正对3，短针刚过4，停住时响一声清脆的叮。"]
  clean:
    - [terse_event, "让挂钟再走四十五分钟。"]
    - [same_word_other_role, "时长4秒，每秒15帧。米色墙上的木框挂钟从图中的时刻起往后走一个半小时，时针和分针的联动要正确。"]
- topic: logic_puzzle
  answer: "小球沿左侧通道绕过死胡同，从顶部的出口离开迷宫。"
  alternatives: []
  leak:
    - [paraphrase, "让球贴着左边一路往上，从最上面的缺口出去。"]
    - [buried, "像素游戏画面，黑墙白路，八位机音效。红点避开右半边的岔道，走西侧那条长廊，在北面的门钻出，随后弹出通关字样。"]
  clean:
    - [terse_event, "让小球沿正确的通道离开迷宫。"]
    - [same_word_other_role, "像素游戏画面，顶部是计时条，左侧是得分栏。小球从起点出发寻找出口，不能穿墙，也不要走进死胡同，身后留下轨迹。"]
- topic: charts
  answer: "饼图中住房占比最大，约为一半。"
  alternatives: []
  leak:
    - [paraphrase, "把账单画成饼图，房租那块独占半个圆。"]
    - [buried, "记账应用的年度回顾动效，圆角卡片，马卡龙配色。扇区逐个展开，吃饭、交通、娱乐加起来才抵得上居住一项，最后浮现分享按钮。"]
  clean:
    - [terse_event, "把账单画成饼图，标出占比最大的一项。"]
    - [all_candidates, "记账应用的年度回顾动效，饼图约占屏幕的一半。餐饮、住房、交通、娱乐四个扇区按截图里的金额逐个展开，马卡龙配色。"]
- topic: charts
  answer: "散点大致沿一条向右下方倾斜的直线分布，呈负相关。"
  alternatives: []
  leak:
    - [paraphrase, "逐个描点，体现价格越高销量越低。"]
    - [buried, "学术报告用的动画，白底细网格，坐标轴先画出来。五十个蓝点依次出现，再叠上一条斜率为负的拟合线，字体用宋体。"]
  clean:
    - [minimal_pair, "逐个描点，体现价格和销量的关系。"]
    - [same_word_other_role, "学术报告用的动画，图例放在右下方。把表里的五十组数据画成散点，再拟合一条直线，并标注相关系数，分布必须忠于原始数据。"]
- topic: charts
  answer: "Team B overtakes Team A in the final year."
  alternatives: []
  leak:
    - [cross_language, "条形竞赛图，B队最后一年反超A队。"]
    - [buried, "动态排名视频，年份在右下角滚动，背景音乐越来越紧张。A队的横条领跑了九年，却在收官之年被B队挤到第二，结尾定格三秒。"]
  clean:
    - [minimal_pair, "条形竞赛图，A队和B队比到最后一年。"]
    - [long_set_up, "动态排名视频，A队用橙色，B队用青色，年份在右下角滚动。横条长度取自图中的积分表，名次若有变化就平滑换位，结尾定格三秒。"]
- topic: charts
  answer: "温度先上升，到100℃后曲线变平，继续加热也不再升高。"
  alternatives: []
  leak:
    - [paraphrase, "画烧水的温度曲线，爬到沸点就走成一条横线。"]
    - [buried, "左半屏是酒精灯上的烧杯，右半屏是实时坐标图，教材插画风格。读数一路涨到一百度便卡在那里，任凭火怎么烧，红线只是水平延伸。"]
  clean:
    - [terse_event, "画出持续加热一壶水的温度曲线。"]
    - [long_set_up, "左半屏是酒精灯上的烧杯，右半屏是坐标图，纵轴从0℃标到120℃。水从室温开始加热，沸腾后继续加热五分钟，曲线同步画出。"]
- topic: electricity
  answer: "小磁针发生偏转，断电后回到原位。"
  alternatives: []
  leak:
    - [paraphrase, "一通电指南针就扭向一旁，开关断开又摆了回来。"]
    - [presupposition, "复古实验室，黄铜仪器，导线平行架在罗盘上方。合闸时针尖转过的那个角度要拍清楚，拉闸后它重新指北的过程也别剪掉。"]
  clean:
    - [terse_event, "小磁针上方的导线先通电，再断电。"]
    - [same_word_other_role, "复古实验室，色调偏暖，导线平行架在小磁针上方。实验者合上闸刀，三秒后把闸刀扳回原位。俯拍表盘上发生的一切。"]
- topic: qa_action_order
  answer: "打开冰箱"
  alternatives: ["洗手", "接电话", "拉上窗帘"]
  leak:
    - [presupposition, "男子进厨房后第一件事就是拉开冷藏室的门，他最先做了什么？"]
    - [elimination, "他没碰水龙头，没理手机，也没去窗边。他进屋后做了什么？"]
  clean:
    - [shared_noun, "男子走进放着冰箱的厨房后，最先做了什么？"]
    - [shared_noun_distractor, "视频开头能看到窗帘和一张餐桌，一名穿灰色卫衣的男子提着购物袋进来。请仔细看完整段，判断他放下袋子后的第一个动作。"]
- topic: qa_action_order
  answer: "她把书放回了书架。"
  alternatives: ["她喝了一口茶。", "她关掉了台灯。", "她伸了个懒腰。"]
  leak:
    - [presupposition, "女孩读完后把那本小说插回架上，这时她做了什么？"]
    - [definition, "女孩看完书之后，做了哪个让书物归原处的动作？"]
  clean:
    - [shared_noun, "女孩看完书之后做了什么？"]
    - [detailed_set_up, "女孩坐在书架旁的藤椅上读了很久，大约在第四十秒合上了书。紧接着发生的是下列哪一项？"]
- topic: qa_action_order
  answer: "先放鸡蛋"
  alternatives: ["先放番茄", "先放葱花", "先放蒜末"]
  leak:
    - [elimination, "番茄、葱花和蒜末都是后来才下锅的，厨师先放的是什么？"]
    - [definition, "厨师最先下锅的是需要磕开壳再打散的食材，请问下锅顺序是怎样的？"]
  clean:
    - [shared_noun, "厨师备好鸡蛋等几样材料后，先往锅里放了什么？"]
    - [all_candidates, "案板上有番茄、鸡蛋、葱花和蒜末，油热之后哪一样先下锅？不要凭自己的做菜习惯，以视频为准。"]
- topic: qa_causal
  answer: "因为他踩到了香蕉皮"
  alternatives: ["因为被人撞了一下", "因为鞋带松了", "因为没看见台阶"]
  leak:
    - [presupposition, "脚底踏上果皮的男孩为什么会摔倒？"]
    - [elimination, "当时周围没有别人，路面完全是平的，他穿的又是没有鞋带的凉鞋。根据视频，男孩摔倒的原因是什么？"]
  clean:
    - [minimal_pair, "穿香蕉图案T恤的男孩为什么会摔倒？"]
    - [detailed_set_up, "男孩从教学楼出来，背着书包一路小跑，在第七秒突然摔倒。请回看他倒地前的几帧，选出直接原因。"]
- topic: qa_causal
  answer: "小狗叼走了她的玩具。"
  alternatives: ["她被雷声吓到了。", "妈妈离开了房间。", "她的头撞到了桌角。"]
  leak:
    - [presupposition, "布娃娃被狗抢走以后，宝宝为什么哭？"]
    - [subordinate_clause, "这是一段家庭录像，画质一般。宝宝一直伸手指着那只衔着她的小熊跑开的泰迪犬，哭得很伤心，原因是什么？"]
  clean:
    - [shared_noun, "坐在玩具垫上的宝宝为什么哭？"]
    - [shared_actor, "这是一段家庭录像，画质一般，开头有只小狗趴在角落。宝宝起初还在笑，到后半段却大哭起来，原因是什么？"]
- topic: qa_causal
  answer: "为了给过马路的鸭子让路"
  alternatives: ["为了等红灯", "为了接一位乘客", "为了检查轮胎"]
  leak:
    - [presupposition, "司机一直等到那队小鸭走到对面才起步，他为什么停车？"]
    - [elimination, "这段路没有信号灯，全程也没人上下车，司机停车是为了什么？"]
  clean:
    - [shared_noun, "司机为什么在马路上停了车？"]
    - [same_word_other_role, "一辆仪表台上摆着橡皮鸭子的出租车在第十二秒停下，过了半分钟才重新起步。停车的目的最可能是什么？"]
- topic: qa_counting
  answer: "3次"
  alternatives: ["2次", "4次", "5次"]
  leak:
    - [presupposition, "运动员第三跳也就是最后一跳成绩最好，他一共跳了几次？"]
    - [arithmetic, "他先跳了两回，又补了一回就收工了。共跳几次？"]
  clean:
    - [same_word_other_role, "3号运动员一共跳了几次？"]
    - [detailed_set_up, "请从第3秒开始计数，热身时的小碎步不算，慢动作回放也不要重复计入。视频中这名运动员完整起跳了多少次？"]
- topic: qa_counting
  answer: "两个人"
  alternatives: ["一个人", "三个人", "四个人"]
  leak:
    - [presupposition, "这对夫妻的对话里没有旁人插嘴，录音中共有几人说话？"]
    - [stated, "他们俩你一句我一句，说话的有几个人？"]
  clean:
    - [same_word_other_role, "这段两分钟的录音里有几个人说话？"]
    - [detailed_set_up, "下面是一个在咖啡馆录下的片段，背景有杯碟声和音乐。请只统计能听清内容的人声，不同的说话人共有几位？"]
- topic: qa_counting
  answer: "六下"
  alternatives: ["四下", "八下", "十二下"]
  leak:
    - [definition, "钟声的次数正好是半打，钟敲了几下？"]
    - [elimination, "钟声多于四下，又不到八下，请听录音选出准确的次数。"]
  clean:
    - [same_word_other_role, "六角塔上的钟敲了几下？"]
    - [unrelated_negation, "请听一下这段在广场上录的音频。回声不算，开头那段报时音乐也不算，大钟一共被敲响多少下？"]
- topic: qa_sound_source
  answer: "吸尘器"
  alternatives: ["吹风机", "榨汁机", "电钻"]
  leak:
    - [definition, "录音里那台用来清理地毯灰尘的电器是什么？"]
    - [elimination, "没有人在吹头发、打果汁或者装修，那么嗡嗡声来自什么？"]
  clean:
    - [minimal_pair, "录音里那台持续嗡嗡作响的电器是什么？"]
    - [same_word_other_role, "录音是在贴了吸音棉的房间里做的，开头有人吸了吸鼻子，然后按下某台机器的开关。这是什么机器？"]
- topic: qa_sound_source
  answer: "有人在切菜。"
  alternatives: ["有人在敲门。", "有人在钉钉子。", "有人在拍皮球。"]
  leak:
    - [presupposition, "菜刀落在砧板上的笃笃声说明有人在做什么？"]
    - [side_effect, "请戴上耳机听这段十秒的音频。随着有节奏的声响，一根黄瓜变成了一堆薄片，这最可能是什么活动？"]
  clean:
    - [minimal_pair, "这阵有节奏的笃笃声说明有人在做什么？"]
    - [same_word_other_role, "这段音频是从一条长录音里切出来的，请在菜单中选出最贴切的描述，忽略一切背景噪声。"]
- topic: qa_sound_source
  answer: "青蛙"
  alternatives: ["蟋蟀", "猫头鹰", "野鸭"]
  leak:
    - [definition, "录音中由蝌蚪长成的那种动物是什么？"]
    - [onomatopoeia, "夏夜的田边，录音者说自己小时候常来这里。他身后那只鼓着腮帮呱呱叫、一蹦一跳的是什么动物？"]
  clean:
    - [plain_question, "录音中叫声最响的那种动物是什么？"]
    - [same_word_other_role, "一位青年在夏夜的郊外录下这段声音，先是脚步，随后有动物叫了起来。离话筒最近的是哪一种？"]
- topic: qa_music
  answer: "二胡"
  alternatives: ["古筝", "笛子", "琵琶"]
  leak:
    - [definition, "这段用弓在两根弦上拉出的旋律是什么乐器演奏的？"]
    - [elimination, "主奏既不是弹拨乐器，也不是吹管乐器，它是什么？"]
  clean:
    - [same_word_other_role, "第二段的旋律是什么乐器演奏的？"]
    - [all_candidates, "这支民乐小组里有古筝、二胡、笛子和琵琶，各自都有独奏段落。第三十秒前后担任主奏的是哪一件？"]
- topic: qa_music
  answer: "节奏越来越快"
  alternatives: ["节奏越来越慢", "节奏始终不变", "节奏忽快忽慢"]
  leak:
    - [presupposition, "鼓手一路加速，乐曲的速度有什么变化？"]
    - [numbers, "这是一段排练录音，乐队从每分钟八十拍稳步推到一百六十拍，中间没有停顿。哪一项描述最准确？"]
  clean:
    - [minimal_pair, "鼓手进来以后，乐曲的节奏是怎样的？"]
    - [same_word_other_role, "这是一段排练录音，音量越来越大是因为话筒被挪近了，请不要受它影响。尽快选出对节奏最准确的描述。"]
- topic: qa_music
  answer: "童声合唱"
  alternatives: ["男声独唱", "女声独唱", "纯器乐演奏"]
  leak:
    - [presupposition, "小朋友们齐声唱的这一段属于什么表演形式？"]
    - [elimination, "副歌里有人声，而且不是独唱。这是哪种形式？"]
  clean:
    - [same_word_other_role, "这首以童年为题的曲子采用了什么表演形式？"]
    - [detailed_set_up, "音频截自一场新年音乐会，主持人报幕之后有几秒掌声。请结合随后的内容，判断这个节目的表演形式。"]
- topic: qa_speech_emotion
  answer: "生气"
  alternatives: ["高兴", "悲伤", "害怕"]
  leak:
    - [adjective, "这位怒气冲冲的顾客是什么情绪？"]
    - [idiom, "请听一段客服通话，内容涉及一笔订单。来电者火冒三丈，说到一半还拍了桌子，客服则始终照着话术念。来电者的情绪属于哪一类？"]
  clean:
    - [same_word_other_role, "这位学生说话的语气表现出什么情绪？"]
    - [detailed_set_up, "说话人只讲了一句“你怎么现在才来”。请不要依据字面意思，只根据音高、语速和气息判断她的情绪。"]
- topic: qa_speech_content
  answer: "改到周五下午"
  alternatives: ["改到周三上午", "改到下周一", "直接取消"]
  leak:
    - [presupposition, "女士同意星期五午饭后再开，会议最后是怎么安排的？"]
    - [elimination, "会还是要开的，周三不行，也不能拖到下周。他们怎么决定的？"]
  clean:
    - [same_word_other_role, "两人在下午的这通电话里，对会议做了什么决定？"]
    - [detailed_set_up, "对话中五位同事先后提了好几个方案，中途还有人改口。请以主管最后拍板的那句话为准，会议如何处理？"]
- topic: qa_speech_content
  answer: "医生和病人"
  alternatives: ["老师和学生", "房东和租客", "店员和顾客"]
  leak:
    - [presupposition, "男士问完症状又给女士开了处方，两人是什么关系？"]
    - [role_named, "请听下面一段对话，每段只播放一遍。根据大夫对患者说的最后一句话，推断说话双方的身份。"]
  clean:
    - [minimal_pair, "男士问完问题又给女士写了张纸条，两人是什么关系？"]
    - [shared_noun_distractor, "请听下面一段对话，每段只播放一遍。两人先聊了几句天气，还提到附近新开的店，之后才进入正题。他们最可能是什么关系？"]
- topic: qa_speech_content
  answer: "坐地铁"
  alternatives: ["打车", "骑自行车", "步行"]
  leak:
    - [presupposition, "男士决定刷卡进站搭二号线，他打算怎么去？"]
    - [elimination, "他嫌出租车贵，又不会骑车，走路还太远，最后选了哪种方式？"]
  clean:
    - [same_word_other_role, "坐在地板上的男士打算怎么去铁塔公园？"]
    - [all_candidates, "对话里两人把打车、地铁、骑车和走路都讨论了一遍，各有各的理由。最后他们选了哪种方式？"]
- topic: qa_acoustic_scene
  answer: "火车站"
  alternatives: ["菜市场", "游泳馆", "学校食堂"]
  leak:
    - [side_effect, "广播正在通知高铁检票，这段录音是在哪里录的？"]
    - [definition, "录音里人声嘈杂，有点回响。这个供旅客候车、上站台的场所是下列哪一处？"]
  clean:
    - [minimal_pair, "背景里有很多人在说话，这段录音是在哪里录的？"]
    - [same_word_other_role, "录音者站在原地没有动，开头的咔嗒声来自他的打火机，可以忽略。根据其余的环境声，他身处什么场所？"]
- topic: qa_acoustic_scene
  answer: "正在下雨"
  alternatives: ["正在刮大风", "正在下冰雹", "晴朗无风"]
  leak:
    - [presupposition, "水滴淅淅沥沥地从天上落到窗上，外面天气如何？"]
    - [adjective, "根据这段雨声判断当时的天气。"]
  clean:
    - [minimal_pair, "根据这段环境声判断当时的天气。"]
    - [shared_noun, "录音设备放在阳台的雨棚下面，主人正在屋里看电视。请忽略电视的声音，室外此刻是什么天气？"]
- topic: qa_direction
  answer: "从左向右"
  alternatives: ["从右向左", "由远及近", "原地不动"]
  leak:
    - [paraphrase, "摩托声先在左耳出现，最后消失在右耳，它是怎么移动的？"]
    - [elimination, "声源确实在动，但不是迎面靠近，也不是往左去。它的轨迹是？"]
  clean:
    - [same_word_other_role, "第五秒左右出现的摩托声是怎么移动的？"]
    - [detailed_set_up, "这是一段双耳录音，请先确认耳机的左右没有戴反，再从头听到尾。那台发动机相对于听者的运动情况是哪一种？"]
- topic: qa_camera
  answer: "镜头逐渐拉远"
  alternatives: ["镜头逐渐推近", "镜头向左平移", "镜头保持固定"]
  leak:
    - [side_effect, "画面从灯塔的特写变成整座岛的全景，用了什么运镜？"]
    - [presupposition, "在这段风光片里，随着摄影机不断后退，海鸥、礁石和渔船相继入画。请问镜头是如何运动的？"]
  clean:
    - [same_word_other_role, "拍远处那座灯塔时用了什么运镜？"]
    - [detailed_set_up, "在这段风光片里，天色逐渐变暗，一个渔夫在岸边拉网。请不要把人物的动作当成相机的动作，镜头本身是怎样的？"]
- topic: qa_spatial
  answer: "在沙发下面"
  alternatives: ["在纸箱里", "在窗台上", "在门后"]
  leak:
    - [presupposition, "猫钻进沙发底再也没出来，它最后在哪儿？"]
    - [side_effect, "视频结尾，主人找遍了屋子，最后趴在地上掀起沙发的裙边才和猫对上眼。猫藏在什么位置？"]
  clean:
    - [shared_noun, "主人坐在沙发上喊猫的时候，猫在哪儿？"]
    - [all_candidates, "客厅里有沙发、纸箱、窗台和一扇半开的门，猫在它们之间跑了好几个来回。下面哪一项是它在最后一帧的位置？"]
- topic: qa_spatial
  answer: "抽屉里"
  alternatives: ["外套口袋里", "花盆底下", "背包里"]
  leak:
    - [presupposition, "我把钥匙丢进去再把抽屉推上之后，钥匙在哪里？"]
    - [elimination, "第一视角视频中，我的口袋和背包都是空的，花盆也从没挪动过。我把钥匙放哪儿了？"]
  clean:
    - [shared_noun, "我从抽屉里拿出剪刀之前，把钥匙放哪儿了？"]
    - [shared_noun_distractor, "这是一段八分钟的第一视角视频，我穿着外套进门，在几个房间之间走动收拾东西。钥匙最后一次出现在什么地方？"]
- topic: qa_attribute
  answer: "黄色"
  alternatives: ["红色", "蓝色", "黑色"]
  leak:
    - [metaphor, "女士那把柠檬色的伞是什么颜色？"]
    - [buried, "街口人很多，镜头也有些晃。请找到第九秒从书店出来、撑着黄伞的那位女士，并回答她手中雨具的颜色。"]
  clean:
    - [same_word_other_role, "从黄色出租车旁走过的女士，打的伞是什么颜色？"]
    - [detailed_set_up, "黄昏的街口人很多，镜头也有些晃。请找到第九秒从书店出来的那位女士，她撑开的伞是什么颜色？"]
- topic: qa_attribute
  answer: "玻璃"
  alternatives: ["木头", "金属", "塑料"]
  leak:
    - [definition, "被敲的碗是用石英砂熔化吹制成的，它是什么材质？"]
    - [elimination, "听敲击声判断材质，提示：不是木的，不是塑料的，也不含任何金属。"]
  clean:
    - [shared_noun, "隔着玻璃窗录到的敲击声，来自什么材质的碗？"]
    - [shared_noun_distractor, "实验者用一根木头筷子把同一只碗敲了三下，每下间隔两秒。请根据音色和余音的长短判断碗的材质。"]
- topic: qa_actor
  answer: "戴眼镜的男人"
  alternatives: ["穿红裙的女人", "拄拐杖的老人", "背书包的男孩"]
  leak:
    - [presupposition, "那人捡起钱包后扶了扶自己的镜框，捡钱包的是谁？"]
    - [elimination, "女士、老人和孩子都径直走了过去，是谁捡起了钱包？"]
  clean:
    - [shared_noun, "是谁在眼镜店门口捡起了钱包？"]
    - [shared_actor, "视频开头，戴眼镜的男人和另外三个人一起在站台等车。十秒后地上出现了一个钱包，最终把它捡起来的是哪一位？"]
- topic: qa_actor
  answer: "守门员"
  alternatives: ["前锋", "裁判", "教练"]
  leak:
    - [definition, "那位戴着手套把守球门的人倒地了，倒地的是谁？"]
    - [presupposition, "下半场第六十分钟，门将受伤后队医跑进场内，看台一片安静。接受治疗的是什么人？"]
  clean:
    - [shared_actor, "守门员开出大脚半分钟后，有人倒地了，是谁？"]
    - [detailed_set_up, "下半场第六十分钟，比赛突然中断，队医提着药箱从球门后面跑过，看台一片安静。接受治疗的是什么人？"]
- topic: qa_prediction
  answer: "他会给自行车打气。"
  alternatives: ["他会去浇花。", "他会把垃圾拿出去。", "他会坐下看报纸。"]
  leak:
    - [implied, "男子已经把气筒接上瘪了的车胎，他接下来会做什么？"]
    - [intent_stated, "视频停在男子走进院子的一刻，他此行是要把单车的轮胎充足。最可能的下一步是哪一项？"]
  clean:
    - [shared_noun, "男子骑自行车回到家，他接下来会做什么？"]
    - [detailed_set_up, "视频停在男子走进院子的一刻，天气不错，他刚打完一个电话。请根据他的视线和手里的东西推测下一步。"]
- topic: qa_prediction
  answer: "球会击中门柱弹出。"
  alternatives: ["球会飞进网窝。", "球会被门将抱住。", "球会高出横梁。"]
  leak:
    - [presupposition, "这脚打在立柱上的射门结果会怎样？"]
    - [elimination, "球没进，高度也不离谱，门将更是碰都没碰到。结果是什么？"]
  clean:
    - [minimal_pair, "这脚从禁区外打出的射门结果会怎样？"]
    - [shared_noun, "摄像机架在门柱后方，视频在前锋击中皮球后的第五帧暂停。根据球的初始轨迹，接下来最可能发生什么？"]
- topic: qa_synthetic_physics
  answer: "金属圆柱"
  alternatives: ["橡胶球", "紫色方块", "灰色圆锥"]
  leak:
    - [definition, "撞上绿球的那个像易拉罐形状的物体是什么？"]
    - [presupposition, "场景里有五个物体在光滑平面上运动。在闪亮的柱体率先撞到绿球之后，其余物体才入场。最先与绿球相撞的是哪个？"]
  clean:
    - [plain_question, "最先撞上绿球的那个物体是什么？"]
    - [shared_actor, "场景里有五个物体在光滑平面上运动。从金属圆柱入场的那一帧开始计时，第三秒时离画面中心最近的是哪个？"]
- topic: qa_synthetic_physics
  answer: "小球会掉进篮子"
  alternatives: ["小球会停在斜坡上", "小球会滚出画面", "小球会卡在两块木板之间"]
  leak:
    - [presupposition, "挡板是小球没能入篮的唯一原因，拿掉它会怎样？"]
    - [elimination, "假设移走挡板，小球既不会半路停住或被卡住，也不会离开画面。那会发生什么？"]
  clean:
    - [shared_noun, "如果拿掉篮子左上方的挡板，小球会怎样？"]
    - [detailed_set_up, "这是一段二维物理模拟，里面有斜坡、木板、篮子和一个红色三角。假设三角从一开始就不存在，其余条件不变，哪个结果会出现？"]
- topic: qa_screen_text
  answer: "八折"
  alternatives: ["五折", "七折", "九折"]
  leak:
    - [arithmetic, "海报写着原价一百、现价八十，这是打几折？"]
    - [paraphrase, "镜头扫过商场一楼时，橱窗上那张全场降价百分之二十的告示只出现了一秒。该店的折扣是多少？"]
  clean:
    - [same_word_other_role, "八号店铺的海报上写着打几折？"]
    - [detailed_set_up, "镜头扫过商场一楼时，第八秒有一张折了角的告示一闪而过。请暂停辨认上面的文字，该店的折扣是多少？"]
- topic: qa_summary
  answer: "教观众如何更换汽车轮胎"
  alternatives: ["评测一款新手机", "记录一次海边旅行", "介绍一道家常菜"]
  leak:
    - [stated, "这条换备胎教程的主要内容是什么？"]
    - [side_effect, "博主一边讲解一边支起千斤顶，卸下螺母，再把新轮子装上去，结尾提醒大家点赞。哪一项最能概括全片？"]
  clean:
    - [shared_noun, "博主想通过这条视频给观众看什么？"]
    - [shared_noun_detailed, "片头是博主坐在汽车里打招呼，中间更换过几次机位，结尾提醒大家点赞。不考虑片头片尾，哪一项最能概括正片？"]
- topic: qa_anomaly
  answer: "有人偷走了电动车。"
  alternatives: ["两辆车发生了碰撞。", "垃圾桶起火了。", "没有任何异常。"]
  leak:
    - [role_named, "监控里的窃贼得手骑走之后，可以判断发生了什么？"]
    - [elimination, "这段监控确有异常，但与火情和交通事故都无关，是什么事？"]
  clean:
    - [shared_noun, "电动车棚旁的这段监控里发生了什么？"]
    - [detailed_set_up, "凌晨两点的小区监控，画面是黑白的，没有声音，其间偶尔有人走过。请判断是否存在异常，如果有，属于哪一种？"]
- topic: qa_audio_visual
  answer: "声音比画面晚"
  alternatives: ["声音比画面早", "声画完全同步", "视频没有声音"]
  leak:
    - [paraphrase, "手都拍完了掌声才响，这段视频的声画关系如何？"]
    - [adjective, "请留意主持人的口型和她那条滞后的音轨，全片约二十秒，拍摄于室内。下列哪项描述正确？"]
  clean:
    - [same_word_other_role, "这段晚会视频的声音和画面是什么关系？"]
    - [all_candidates, "请留意主持人拍手的那几帧。音轨可能提前，可能滞后，可能正好对齐，也可能根本不存在，实际是哪种情况？"]
- topic: qa_audio_order
  answer: "玻璃破碎声"
  alternatives: ["汽车喇叭声", "婴儿哭声", "电话铃声"]
  leak:
    - [presupposition, "狗叫之后窗户被砸了个粉碎，紧接着狗叫的是什么声音？"]
    - [elimination, "狗叫后的那个声音不是人发出的，也不来自车辆或电话，它是什么？"]
  clean:
    - [plain_question, "紧接着狗叫的是什么声音？"]
    - [shared_noun, "这段音频包含玻璃破碎声在内的四种声音，每种只出现一次，彼此没有重叠。排在第三位的是哪一种？"]
- topic: qa_intent
  answer: "示意服务员结账"
  alternatives: ["向朋友打招呼", "驱赶一只苍蝇", "活动酸痛的肩膀"]
  leak:
    - [dialogue, "男子喊着“买单”举起手，他想干什么？"]
    - [subordinate_clause, "餐厅里人不少，靠窗的男子因为急着付钱走人，把手举过头顶晃了两下。这个动作的意图是什么？"]
  clean:
    - [shared_actor, "服务员上完菜过了一阵，男子举起手，他想干什么？"]
    - [detailed_set_up, "餐厅里人不少，靠窗的男子放下筷子，把手举过头顶晃了两下。结合前后的画面，这个动作的意图是什么？"]
- topic: qa_state_change
  answer: "由关着变成开着"
  alternatives: ["由开着变成关着", "一直开着", "一直关着"]
  leak:
    - [presupposition, "女孩推开紧闭的窗户后，窗户的状态有何变化？"]
    - [before_after, "请对比首尾两帧：起初窗扇合得严严实实，末尾风已经从敞着的窗口灌进来。哪个选项符合窗户的情况？"]
  clean:
    - [same_word_other_role, "从女孩开始写作业到她离开，窗户的状态如何？"]
    - [unrelated_state, "房间里的电视一直开着，女孩进出了两趟。请不要关注电视，只对比首尾两帧，哪个选项符合窗户的情况？"]
- topic: qa_object_interaction
  answer: "用毛巾擦了桌子"
  alternatives: ["给绿植浇了水", "把椅子摆整齐", "扫了地"]
  leak:
    - [presupposition, "阿姨抹完台面、拧干毛巾就走了，她做了哪项家务？"]
    - [elimination, "花没浇，地没扫，椅子还是歪的。阿姨干了什么？"]
  clean:
    - [shared_noun, "阿姨把手机放到桌子上之后，做了哪项家务？"]
    - [detailed_set_up, "视频里的阿姨脖子上搭着一条毛巾，在客厅里待了大约一分钟，其间只做了一件事。请选出与画面相符的一项。"]
- topic: qa_object_interaction
  answer: "剪刀"
  alternatives: ["美工刀", "钥匙", "圆珠笔"]
  leak:
    - [verb_gives_it, "他咔嚓咔嚓剪开快递时用的是什么？"]
    - [definition, "开箱视频的第五秒，博主把手指套进两个环里，用一对交叉的刃弄断了胶带。这件工具叫什么？"]
  clean:
    - [minimal_pair, "他三两下拆开快递时用的是什么？"]
    - [same_word_other_role, "这条开箱视频经过剪辑，博主开头还对镜头比了个剪刀手。第五秒他弄断胶带时，用的是哪件东西？"]
- topic: qa_object_interaction
  answer: "把杯子递给了同事"
  alternatives: ["把文件锁进了柜子", "把外套挂了起来", "把电脑合上了"]
  leak:
    - [presupposition, "同事从她手里接过水杯之前的一瞬，她做了什么？"]
    - [buried, "办公室的监控没有声音。短发女士起身后给邻座送上一杯咖啡，对方点了点头，窗外天色已暗。哪一项描述了她的动作？"]
  clean:
    - [shared_actor, "同事走进来之后，她做了什么？"]
    - [shared_noun, "办公室的监控没有声音。短发女士的工位上有个白色杯子，她在第二十秒站了起来。哪一项描述了她随后的动作？"]
- topic: qa_causal
  answer: "因为锅里的油着火了"
  alternatives: ["因为看到了一只蟑螂", "因为切到了手指", "因为有人从背后吓她"]
  leak:
    - [presupposition, "炒锅蹿起火苗的那一刻，她为什么尖叫？"]
    - [elimination, "厨房里只有她一个人，没有虫子，她也没受伤。尖叫的原因是什么？"]
  clean:
    - [shared_noun, "站在锅边的女子为什么尖叫？"]
    - [same_word_other_role, "这条视频最近在网上很火，一位穿油画图案围裙的女子正在备菜，第十五秒突然尖叫着后退。原因是什么？"]
- topic: qa_causal
  answer: "魔术师变出了一只鸽子。"
  alternatives: ["歌手唱上了高音。", "小孩完成了后空翻。", "主持人宣布了冠军。"]
  leak:
    - [presupposition, "白鸽从空礼帽里飞出来时，观众为什么鼓掌？"]
    - [definition, "晚会进行到一半，台下突然掌声雷动，大家都在为那个凭空出现活鸟的戏法叫好。是什么引发了掌声？"]
  clean:
    - [plain_question, "第四十秒时观众为什么鼓掌？"]
    - [shared_actor, "晚会上魔术师和其他几位演员轮流登台，观众一共鼓了四次掌。持续时间最长的那一次是由什么引起的？"]
- topic: qa_causal
  answer: "风把它吹倒了"
  alternatives: ["猫把它碰倒了", "孩子把它踢倒了", "支架自己断了"]
  leak:
    - [presupposition, "一阵强气流刮过，画架应声倒地，它是怎么倒的？"]
    - [elimination, "画架本身完好无损，也没有任何人或动物接触过它。它为什么倒了？"]
  clean:
    - [same_word_other_role, "摆着风景画的画架是怎么倒的？"]
    - [shared_actor_distractor, "院子里支着一个画架，开头能看到一个孩子在远处吹泡泡。到第十一秒画架已经躺在地上，是什么造成的？"]
- topic: qa_animal_behaviour
  answer: "用石头砸开坚果"
  alternatives: ["给同伴梳理毛发", "在树枝间荡来荡去", "趴在地上睡觉"]
  leak:
    - [definition, "猴子表现出了哪种使用工具取食的行为？"]
    - [presupposition, "纪录片的这一段没有解说。卷尾猴举起石块敲了五下，果壳才裂开，旁边的幼猴一直在看。成年猴在做什么？"]
  clean:
    - [shared_noun, "石头旁边的那只猴子在做什么？"]
    - [detailed_set_up, "纪录片的这一段没有解说，拍摄地是一片长着坚果树的林子。请只关注体型最大的那只卷尾猴，它大部分时间在做什么？"]
- topic: qa_animal_behaviour
  answer: "它跳进水里捡回了球。"
  alternatives: ["它趴着没有动。", "它追起了一只鸟。", "它绕着主人转圈。"]
  leak:
    - [presupposition, "狗叼着球游回岸边之前做了什么？"]
    - [side_effect, "主人扬手一扔，过了十几秒，拉布拉多浑身湿透地把网球放回他脚边。这期间它的反应是哪一项？"]
  clean:
    - [shared_noun, "主人把球扔进水里后，狗做了什么？"]
    - [shared_noun_detailed, "湖边的草地上，主人拿着网球在拉布拉多眼前晃了晃，然后扬手一扔。请不要按常理猜，视频里它的实际反应是哪一项？"]
- topic: qa_sports
  answer: "蛙泳"
  alternatives: ["自由泳", "仰泳", "蝶泳"]
  leak:
    - [definition, "选手像青蛙一样收腿蹬夹，这是什么泳姿？"]
    - [elimination, "第四道的选手脸朝下，双臂既不轮流划水，也从不一起甩出水面。他游的是哪种？"]
  clean:
    - [same_word_other_role, "泳帽上印着青蛙的选手用的是什么泳姿？"]
    - [detailed_set_up, "这是一段自由训练时间的水下录像，几条泳道里的人各练各的。第四道那位转身之后用的是哪种泳姿？"]
- topic: qa_sports
  answer: "发球下网"
  alternatives: ["扣杀出界", "球拍脱手", "脚踩线犯规"]
  leak:
    - [presupposition, "他开球没能过网，这一分是怎么丢的？"]
    - [buried, "决胜局打到十九平，全场安静下来。蓝衣选手的第一拍就软软地挂在了网上，对手还没动就拿到赛点。失分原因是什么？"]
  clean:
    - [shared_noun, "轮到他发球的这一分是怎么丢的？"]
    - [same_word_other_role, "这段网上流传的比赛视频里，决胜局打到十九平，蓝衣选手丢掉了下一分。请看慢动作，选出失分的原因。"]
- topic: qa_sports
  answer: "第五道的选手"
  alternatives: ["第二道的选手", "第三道的选手", "第七道的选手"]
  leak:
    - [presupposition, "五道夺冠后绕场致意，最先冲线的是谁？"]
    - [definition, "冠军夹在第四道和第六道之间，请问是哪位选手赢了？"]
  clean:
    - [same_word_other_role, "第五组比赛中，最先冲线的是谁？"]
    - [shared_actor, "起跑前镜头依次介绍了第二、第三、第五和第七道的选手，其余跑道空着。以躯干过线为准，哪一位赢了？"]
- topic: qa_driving
  answer: "向右变道"
  alternatives: ["向左变道", "靠边停车", "保持直行"]
  leak:
    - [paraphrase, "本车并入右手边的车道继续开，这是什么操作？"]
    - [buried, "行车记录仪拍到的是一段城市快速路，限速八十。车子从最内侧挪到了靠副驾驶那边的相邻车道，速度没减。本车做了什么？"]
  clean:
    - [same_word_other_role, "右上角时间显示十点整时，本车做了什么操作？"]
    - [detailed_set_up, "行车记录仪拍到的是一段三车道的城市道路，本车起初在中间，远处有辆洒水车。随后五秒里驾驶员采取了什么动作？"]
- topic: qa_driving
  answer: "白色货车闯了红灯。"
  alternatives: ["摩托车逆行。", "行人翻越护栏。", "出租车违规掉头。"]
  leak:
    - [presupposition, "那辆无视信号灯冲过路口的厢货引发了事故，违章行为是什么？"]
    - [elimination, "摩托车、行人和出租车都没有过错，事故的起因是哪一项？"]
  clean:
    - [shared_actor, "白色货车出现之后，路口发生了哪种违章？"]
    - [shared_noun, "这是一个装有红绿灯的十字路口，早高峰车多人多，监控共三十秒。下列违章行为中，哪一项确实出现在画面里？"]
- topic: qa_instructional
  answer: "把面糊过筛"
  alternatives: ["预热烤箱", "给模具刷油", "打发奶油"]
  leak:
    - [definition, "搅拌之后，哪一步是用细网滤掉疙瘩的？"]
    - [presupposition, "烘焙教程的第三分钟，博主放下打蛋器，紧接着就把盆里的糊倒过一张滤网。搅拌的下一步是什么？"]
  clean:
    - [shared_noun, "搅拌完面糊之后，下一步是什么？"]
    - [detailed_set_up, "这位博主做蛋糕的顺序和常见食谱不太一样。第三分钟她把面糊放到一旁，擦了擦手，随后进行的是哪个步骤？"]
- topic: qa_instructional
  answer: "忘了拧紧螺丝"
  alternatives: ["把隔板装反了", "少装了一条桌腿", "用错了胶水"]
  leak:
    - [presupposition, "那几颗螺钉还松着他就收了工，他犯了什么错？"]
    - [elimination, "零件一个不少，方向全对，胶也没问题。组装时错在哪里？"]
  clean:
    - [shared_noun, "他打开螺丝包开始组装后，犯了什么错？"]
    - [detailed_set_up, "说明书一共六步，视频里的人赶时间，装得很紧张。请把他的操作与开头展示的图纸逐一对照，找出唯一的失误。"]
- topic: qa_sound_source
  answer: "直升机"
  alternatives: ["拖拉机", "摩托艇", "割草机"]
  leak:
    - [definition, "这台靠旋翼悬停在空中的机器是什么？"]
    - [side_effect, "录音有些失真，前几秒是风声。随后那个突突作响的东西垂直起飞，从楼顶上空掠过，它最可能是什么？"]
  clean:
    - [same_word_other_role, "音量一直升高的那台机器是什么？"]
    - [detailed_set_up, "录音是用手机录的，有些失真，前几秒是风声。随后传来一阵突突的引擎声，一直持续到结尾，它最可能来自什么？"]
- topic: qa_sound_source
  answer: "打鼾"
  alternatives: ["咳嗽", "打喷嚏", "大笑"]
  leak:
    - [synonym, "录音里的呼噜声属于哪种人声？"]
    - [definition, "请听这段八秒的音频并分类。这种人在熟睡时随着每次呼吸发出的声响叫什么？"]
  clean:
    - [same_word_other_role, "打字声停下后出现的是哪种人声？"]
    - [detailed_set_up, "请听这段八秒的音频并分类。其中没有任何语句，只有一名成年男子发出的声响，背景的空调声不用管。"]
- topic: qa_sound_source
  answer: "往杯子里倒水"
  alternatives: ["翻动书页", "拉开拉链", "撕开胶带"]
  leak:
    - [side_effect, "随着液面上升音调越来越高，这是什么动作的声音？"]
    - [elimination, "这个声音与纸张、衣物、胶带都没有关系，它是怎么产生的？"]
  clean:
    - [shared_noun, "放下杯子的轻响之后，是什么动作的声音？"]
    - [same_word_other_role, "这是一段录音水平很高的助眠音频，开头有三秒倒计时。倒计时结束后，主播在话筒前做了什么？"]
- topic: qa_speaker
  answer: "一位老年女性"
  alternatives: ["一位年轻男性", "一个小女孩", "一位中年男性"]
  leak:
    - [role_named, "讲故事的这位老奶奶最可能是什么人？"]
    - [buried, "音频来自一档电台节目，有轻微底噪。她说起自己八十大寿那天孙子送的礼物，语速不快。请判断说话人的年龄和性别。"]
  clean:
    - [shared_noun, "朗读《老人与海》的这位最可能是什么人？"]
    - [detailed_set_up, "音频来自一档电台节目，有轻微底噪，念的是一条女装广告。请不要依据内容，只凭嗓音判断说话人的年龄和性别。"]
- topic: qa_speaker
  answer: "粤语"
  alternatives: ["四川话", "上海话", "闽南语"]
  leak:
    - [synonym, "这段广东话录音说的是哪种方言？"]
    - [definition, "说话人用的是香港和广州街头最通行的那种话，内容是在问路，请从选项中选出它的名称。"]
  clean:
    - [same_word_other_role, "这段聊粤菜的录音说的是哪种方言？"]
    - [detailed_set_up, "说话人先用普通话做了自我介绍，然后换成家乡话念了一段天气预报，没有提到任何地名。后半段是哪种方言？"]
- topic: qa_speech_emotion
  answer: "她在讽刺对方。"
  alternatives: ["她在真心称赞。", "她在请求帮助。", "她在表示歉意。"]
  leak:
    - [adjective, "女士阴阳怪气地说“你可真行”，是什么意思？"]
    - [presupposition, "两位室友在厨房交谈，水龙头一直开着。男士没听出那句话是在挖苦他，还道了谢。女士的真实用意是什么？"]
  clean:
    - [minimal_pair, "女士对着对方说“这事还得是你”，是什么意思？"]
    - [detailed_set_up, "两位室友在厨房交谈，水龙头一直开着。请注意她对对方说最后一句话时的重音和语调，她的真实用意是什么？"]
- topic: qa_speech_content
  answer: "四十五元"
  alternatives: ["三十元", "五十元", "六十元"]
  leak:
    - [arithmetic, "男士递了五十块，找回五块，他花了多少钱？"]
    - [presupposition, "听水果摊前的一段对话。摊主收下45块之后又送了两个橘子，顾客很满意。最终成交价是多少？"]
  clean:
    - [same_word_other_role, "那位四十五岁的男士最后花了多少钱？"]
    - [detailed_set_up, "听水果摊前的一段对话。双方来回还了四五次价，报出过好几个数字，请以扫码付款时的金额为准，成交价是多少？"]
- topic: qa_speech_content
  answer: "航班因大雾延误"
  alternatives: ["登机口有变更", "有旅客遗失了证件", "商店即将打烊"]
  leak:
    - [presupposition, "广播为能见度太低、飞机晚点而致歉，它通知了什么？"]
    - [elimination, "这条广播不涉及失物、购物或换登机口，主要内容是什么？"]
  clean:
    - [shared_noun, "等航班时听到的这条广播通知了什么？"]
    - [detailed_set_up, "候机大厅里先响起提示音，随后同一条广播用中英文各播了一遍，中间夹杂着行李箱的轮子声。它的主要内容是什么？"]
- topic: qa_music
  answer: "三拍子"
  alternatives: ["二拍子", "四拍子", "五拍子"]
  leak:
    - [definition, "这首圆舞曲是几拍子的？"]
    - [paraphrase, "请跟着钢琴左手的伴奏数一数，每小节都是“强、弱、弱”，从头到尾没有变过。乐曲的节拍是哪一种？"]
  clean:
    - [same_word_other_role, "这首三重奏是几拍子的？"]
    - [detailed_set_up, "请跳过前三个小节的引子，跟着钢琴左手的伴奏数一数，留意重音多久出现一次。乐曲的节拍是哪一种？"]
- topic: qa_audio_visual
  answer: "最左边的小提琴"
  alternatives: ["中间的长笛", "最右边的大提琴", "后排的钢琴"]
  leak:
    - [definition, "最先发声的是夹在下巴底下拉的那件乐器，是哪一件？"]
    - [elimination, "长笛、大提琴和钢琴都是第二小节才加入的，哪件乐器最先响起？"]
  clean:
    - [shared_noun, "小提琴手向大家点头后，哪件乐器最先发声？"]
    - [same_word_other_role, "四位乐手在一个小舞台上演出，画面最左边有一块字幕，可以不看。结合动作和声音，最后停止演奏的是哪件乐器？"]
- topic: qa_audio_visual
  answer: "来自画面外的电视"
  alternatives: ["来自沙发上的男孩", "来自门口的女人", "来自笼子里的鹦鹉"]
  leak:
    - [presupposition, "隔壁屋节目里的罐头笑声是从哪儿来的？"]
    - [elimination, "镜头里的两个人和那只鸟都没有出声，那么笑声来自哪里？"]
  clean:
    - [shared_noun, "画面切到客厅时，笑声是从哪儿来的？"]
    - [same_word_other_role, "这是一部电视剧的片段，第六秒响起一阵笑声。请对照画面里各个角色的嘴部动作，判断声源是什么。"]
- topic: qa_temporal_location
  answer: "视频结尾"
  alternatives: ["视频开头", "视频中段", "贯穿全片"]
  leak:
    - [adjective, "压轴收场的那几秒烟花出现在视频的哪个部分？"]
    - [elimination, "前面三分之二都看不到烟花，它是什么时候出现的？"]
  clean:
    - [minimal_pair, "江面上空的烟花出现在视频的哪个部分？"]
    - [same_word_other_role, "这是一条记录婚礼的短片，请从开头一直看到结尾再作答，不要只看封面。烟花的镜头分布在什么位置？"]
- topic: qa_temporal_location
  answer: "大约十秒"
  alternatives: ["大约两秒", "大约半分钟", "大约一分钟"]
  leak:
    - [arithmetic, "他从第5秒倒立到第15秒，坚持了多久？"]
    - [presupposition, "健身房里朋友在一旁掐着秒表，一秒一个数，刚数到十他的脚就落了地。这次倒立持续了多长时间？"]
  clean:
    - [same_word_other_role, "他从第十秒开始倒立，坚持了多久？"]
    - [detailed_set_up, "健身房里大约有十个人，请只看穿黑背心的那位。从双脚离地算起，到任意一只脚落地为止，这次倒立持续了多长时间？"]
- topic: qa_editing
  answer: "视频是倒放的"
  alternatives: ["视频被加速了", "视频被放慢了", "视频未经处理"]
  leak:
    - [side_effect, "洒出的牛奶自己飞回了杯里，这段视频做了什么处理？"]
    - [paraphrase, "片段拍的是一张早餐桌，光线和色彩都很自然，只是各帧按从后往前的顺序排列。哪种说法正确？"]
  clean:
    - [same_word_other_role, "这段倒牛奶的视频是否做过处理？"]
    - [detailed_set_up, "片段拍的是一张早餐桌，上面倒扣着一只碗，还放着一壶牛奶。请观察液体和蒸汽的运动，关于播放方式哪种说法正确？"]
- topic: qa_social
  answer: "她摇头拒绝了。"
  alternatives: ["她高兴地收下了。", "她转送给了别人。", "她根本没注意到。"]
  leak:
    - [presupposition, "男生送花遭到回绝时，女生是什么反应？"]
    - [dialogue, "操场边围了不少同学，男生捧着花走上前。女生摆着脑袋说“对不起，我不能要”，风吹起了横幅。她是如何回应的？"]
  clean:
    - [minimal_pair, "男生把花递过去时，女生是什么反应？"]
    - [same_word_other_role, "教室里的摇头风扇一直在转，男生捧着花走到她的座位旁，后排几个同学探出了头。她的表现是哪一项？"]
- topic: qa_social
  answer: "庆祝生日"
  alternatives: ["举办婚礼", "欢送同事退休", "庆祝乔迁"]
  leak:
    - [side_effect, "大家围着满八岁的小寿星吹蜡烛，这是什么场合？"]
    - [elimination, "没有人结婚，没有人退休，也没有人搬家，这群人为什么聚在一起？"]
  clean:
    - [shared_noun, "大家围着桌子在庆祝什么？"]
    - [same_word_other_role, "这段生活录像的右下角印着拍摄日期，屋里有十来个人，桌上摆满了菜。根据装饰和他们说的话，这是什么场合？"]
- topic: qa_social
  answer: "哥哥在说谎"
  alternatives: ["妹妹在说谎", "两人都在说谎", "两人都没说谎"]
  leak:
    - [presupposition, "妹妹句句属实，男孩却编了个故事，谁在说谎？"]
    - [buried, "妈妈回家发现蛋糕少了一块，把两个孩子叫到跟前。兄妹俩只有年长的那个没讲真话，狗在一旁摇尾巴。哪个判断正确？"]
  clean:
    - [shared_actor, "哥哥先开口，妹妹后开口，有人说谎吗？"]
    - [detailed_set_up, "妈妈回家发现蛋糕少了一块，先问了哥哥几句，又去问妹妹。请把他们的说法与视频前半段对照，哪个判断正确？"]
- topic: qa_chart_video
  answer: "华南地区"
  alternatives: ["华北地区", "西南地区", "东北地区"]
  leak:
    - [definition, "增长最快的是广东、广西和海南所在的大区，它是哪个？"]
    - [presupposition, "汇报进行到第三页时，讲者特意表扬了增速居首的华南团队，台下有人拍照。图中哪个地区增长最快？"]
  clean:
    - [shared_noun, "来自华南的讲者展示的图里，哪个地区增长最快？"]
    - [all_candidates, "汇报的第三页是一张动态柱状图，华北、华南、西南、东北各用一种颜色。请比较增幅而不是总量，哪个地区排第一？"]
- topic: qa_chart_video
  answer: "先下降后上升"
  alternatives: ["先上升后下降", "持续上升", "基本持平"]
  leak:
    - [metaphor, "那条V字形的曲线走势如何？"]
    - [idiom, "新闻里的动画展示了全年的客流量，主播用“触底反弹”来形容它，随后切到了街头采访。曲线的整体趋势是什么？"]
  clean:
    - [same_word_other_role, "先画出来的那条曲线走势如何？"]
    - [detailed_set_up, "新闻里的图表从屏幕下方升起，先出现坐标轴，后出现客流量曲线。只看一月到十二月这一段，整体趋势是什么？"]
- topic: qa_screen_recording
  answer: "删除了一张照片"
  alternatives: ["发送了一条消息", "调高了屏幕亮度", "连接了蓝牙耳机"]
  leak:
    - [paraphrase, "用户把一张自拍扔进回收站，这是什么操作？"]
    - [elimination, "录屏里用户没进过设置或控制中心，没有连接任何设备，也没有联系任何人。他完成了哪项操作？"]
  clean:
    - [shared_noun, "解锁以一张照片为壁纸的手机后，用户做了什么？"]
    - [detailed_set_up, "这段录屏共二十秒，用户在几个应用之间来回切换，有些操作做到一半就取消了。真正完成的是哪一项？"]
- topic: qa_screen_recording
  answer: "掉进了岩浆"
  alternatives: ["被怪物击败", "倒计时结束", "被落石砸中"]
  leak:
    - [presupposition, "角色一脚踩空坠入熔岩，这局是怎么输的？"]
    - [elimination, "时间还很充裕，这一关没有敌人，头顶也没掉东西。玩家为何失败？"]
  clean:
    - [shared_noun, "在有岩浆的这一关，玩家是怎么输的？"]
    - [detailed_set_up, "这是一段横版闯关游戏的实况，角色掉了两枚金币后进了山洞，不久屏幕上弹出“游戏结束”。直接原因是什么？"]
- topic: qa_science_video
  answer: "产生了白色沉淀"
  alternatives: ["冒出大量气泡", "溶液变成紫色", "没有明显现象"]
  leak:
    - [presupposition, "试管底部那层雪花似的固体析出时，可以观察到什么？"]
    - [technical_term, "老师把两种无色液体混合，生成了不溶于水的硫酸钡，随后把试管举到镜头前。实验现象是哪一项？"]
  clean:
    - [same_word_other_role, "滴入白色瓶子里的试剂后，可以观察到什么？"]
    - [detailed_set_up, "老师把两种没有贴标签的无色溶液倒进同一支试管，振荡几下，又在白色背板前静置了十秒。实验现象是哪一项？"]
- topic: qa_counting
  answer: "一个也没有"
  alternatives: ["一个", "两个", "三个"]
  leak:
    - [presupposition, "三投全失的男孩进了几个球？"]
    - [paraphrase, "傍晚的球场上，男孩每次出手不是砸框弹出就是三不沾，最后抱着球回家了。视频中他命中了多少个？"]
  clean:
    - [minimal_pair, "投了三次的男孩进了几个球？"]
    - [same_word_other_role, "傍晚的球场上一个观众也没有，男孩独自练习罚球，视频未经剪辑。从头到尾他命中了多少个？"]
- topic: qa_absence
  answer: "帐篷"
  alternatives: ["篝火", "吉他", "皮划艇"]
  leak:
    - [elimination, "他们划完皮划艇，围着篝火弹吉他。哪样东西没有出现？"]
    - [presupposition, "这群人把帐篷忘在了家里，只好露天过夜，好在天气不错。下列哪一项在视频中始终看不到？"]
  clean:
    - [plain_question, "他们在湖边玩了一整天。哪样东西没有出现？"]
    - [all_candidates, "请留意这条旅行视频的每个镜头，包括一闪而过的背景。帐篷、篝火、吉他和皮划艇之中，哪一项始终看不到？"]
- topic: qa_attribute
  answer: "他摘掉了帽子。"
  alternatives: ["他换了一件外套。", "他戴上了口罩。", "他多背了一个包。"]
  leak:
    - [before_after, "进门时头戴鸭舌帽、出门时露着头发的男子有什么变化？"]
    - [elimination, "对比两段监控：男子的上衣没换，随身物品没有增加，脸上也依旧没有遮挡。他哪里不一样了？"]
  clean:
    - [shared_noun, "从卖帽子的摊位前第二次经过时，男子有什么变化？"]
    - [detailed_set_up, "两段监控相隔十分钟，拍的是同一名男子进出商场，其间他还掉了一张小票。请从头到脚对比，他的装束哪里不一样了？"]
