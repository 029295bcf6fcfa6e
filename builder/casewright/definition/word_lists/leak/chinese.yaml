# The leak checker reads Chinese through this glossary, by longest match. Other characters are
# compared as they are.
# An entry is words=gloss. Commas join words with one gloss, and + joins the parts of a gloss.
grammar: >-
  不,不是,没,没有,并非,别,不要,未,并不,并未,不会,不能,无法,不可,不得,勿,请勿,切勿,不许,不准=not 不再,不用,不必,而不是,而非,尚未,非=not 无,毫无=no
  从不,从未,绝不,永不=never 除了,除外=except 除非=unless 但,但是,而是,可是,不过,却=but 然而=however 或,或者,还是,或是=or
  和,与,及,以及,并,并且,而且,而,且=and 是否,是不是,会不会,能否,有没有,能不能,与否=whether 什么,啥,何,什么样=what 哪个,哪,哪些,哪一个,哪种,哪一种=which
  哪里,哪儿,何处=where 谁=who 为什么,为何=why 怎么,怎样,如何,怎么样=how 多少,几,几个=how+many 何时,当,时,的时候,时候=when
  的,了,着,之,得,所,吗,呢,吧,把,们,该=the 会,将,将会,将要,即将=will 导致,使得,致使,引起,造成,引发,从而,以致=causing 之后,以后,过后=after
  之前,以前=before 直到,直至=until 是,为,被,处于,正在,属于=be 有,具有,拥有,带有=have 在,于,位于=at 从,来自,自=from 到,至,给,对=to
  向,朝,往,朝着,向着,朝向=toward 用,以,随着,伴随,带着=with 由,通过=by 为了,对于=for 关于,有关=about 作为=as
  这,这个,此,这种,这样,这些,这里=this 那,那个,那种,那样,那些=that 那里,那儿=there 它,它们,其=it 他=he 她=she 他们,她们=they 我=i 我们=we
  你,您,你们=you 自己,自身,本身=itself 彼此,互相,相互=each+other 如果,若,假如,要是,倘若=if 因为,由于=because 所以,因此,于是,以便=so
  虽然,尽管,即使=although 无论,不管,不论=regardless 否则,不然=otherwise 然后,接着,随后,就,则,便,那么,才=then 同时,与此同时=while
  期间=during 一旦=once 也,还,另外,此外,不仅,不但=also 又,再,再次,重新=again 都,全部,所有,全,一切,均=all 每,每个,各,各个,分别,各自=each
  只,仅,只有,仅仅,只是,唯一=only 任何,任意=any 一些,有些,某,某个,若干=some 两者,双方=both 其他,其它,别的,另,另一,另一个,其余=other
  非常,很,十分,极其,特别,相当=very 太,过于=too 更,更加,更多=more 最=most 比,比起=than 较,比较=rather 几乎,差点=almost 已,已经=already
  仍,仍然,依然,依旧=still 总是,始终,一直=always 经常,常常=often 有时,偶尔=sometimes 刚,刚刚,刚才,恰好,正好=just 甚至=even
  能,能够,可以,可=can 可能,也许,或许=may 应,应该,应当=should 必须,务必,一定=must 要,需要,需=need 让,使,令=let 例如,比如,譬如=example
  像,好像,如同,仿佛,如=like 根据,按照,依据=according 等等=etc 其中,之中=among 反而,相反地=instead 马上,立即,立刻,随即,顿时=immediately
  左右,大约,约,大概=about 不同,不一样=different 不变=unchanged 不断,不停,不停地,连续=continuously 逐渐,渐渐,逐步=gradually
  突然,忽然,猛地,突然间=suddenly 最终,终于=finally 一起,共同=together 稍微,略微,微微,稍=slightly 完全,彻底=completely
  反复,多次=repeatedly 依次,轮流=in+turn 至少=at+least 来回=back+forth
numbers: >-
  一,一个,一只,一条,一张,一辆,一位,一名,一块,一件,一根,一把,一台,一颗,一片,一段,一种,一声,一头,一匹=a
  一架,一艘,一座,一本,一支,一朵,一棵,一场,一份,一幅,一枚,一阵,一下,个,辆,位,件,颗,匹,艘=a 枚,棵=a 零=zero 二,两,两个,两只,俩=two 三,三个,三只=three
  四,四个,四只=four 五,五个=five 六=six 七=seven 八=eight 九=nine 十=ten 十一=eleven 十二=twelve 十五=fifteen 二十=twenty
  三十=thirty 百,一百=hundred 千,一千=thousand 半,一半=half 两次,两声=twice 两倍,双=double 一对,一双=pair 单个=single
  第一,首先,先,首次=first 第二,其次=second 第三=third 第四=fourth 第五=fifth 第六=sixth 最后=last 下一,下一个,接下来=next
  上一,上一个=previous 多,许多,很多,大量=many 少,少量=few 更少=less 多个=several 奇数=odd 偶数=even 数字,数量,号码,数目=number
  总数,总共,一共=total 秒,秒钟=second 分钟=minute 小时=hour 天,白天=day 星期=week 年=year 米=meter 厘米=centimeter
  公里,千米=kilometer 公斤,千克=kilogram 度=degree 次,时间=time 早晨,早上,上午,清晨=morning 中午=noon 下午=afternoon
  傍晚,黄昏=dusk 夜,夜晚,晚上,夜间=night 今天=today 现在,当前,目前=now 未来,将来=future 瞬间,时刻,片刻=moment
animals: >-
  动物=animal 宠物=pet 狗,犬,小狗=dog 猫,猫咪,小猫=cat 公鸡=rooster 母鸡=hen 鸡=chicken 小鸡=chick 鸭,鸭子=duck 鹅=goose
  天鹅=swan 火鸡=turkey 牛,奶牛=cow 公牛=bull 马=horse 驴=donkey 羊,绵羊=sheep 山羊=goat 猪=pig 兔,兔子=rabbit
  鼠,老鼠=mouse 松鼠=squirrel 仓鼠=hamster 袋鼠=kangaroo 狮,狮子=lion 虎,老虎=tiger 豹=leopard 狼=wolf 狐狸=fox 熊=bear
  熊猫=panda 大象=elephant 猴,猴子=monkey 猩猩=gorilla 鹿=deer 长颈鹿=giraffe 斑马=zebra 河马=hippo 骆驼=camel 蝙蝠=bat
  恐龙=dinosaur 龙=dragon 刺猬=hedgehog 鸟,小鸟=bird 乌鸦=crow 鸽子=pigeon 麻雀=sparrow 鹦鹉=parrot 猫头鹰=owl
  鹰,老鹰=eagle 海鸥=seagull 啄木鸟=woodpecker 布谷鸟=cuckoo 孔雀=peacock 企鹅=penguin 鱼=fish 金鱼=goldfish 鲨鱼=shark
  鲸,鲸鱼=whale 海豚=dolphin 海豹=seal 章鱼=octopus 螃蟹=crab 虾=shrimp 水母=jellyfish 青蛙,蛙=frog 蛇=snake
  龟,乌龟=turtle 鳄鱼=crocodile 蜥蜴=lizard 虫,昆虫=insect 蜜蜂,蜂=bee 蚊子=mosquito 苍蝇=fly 蝴蝶=butterfly 蚂蚁=ant
  蜘蛛=spider 蟋蟀=cricket 蝉=cicada 蜗牛=snail 羽毛=feather 翅膀=wing 尾巴,尾=tail 爪,爪子=paw 蹄,马蹄=hoof 喙=beak
  毛,皮毛=fur 巢,窝=nest 笼子=cage 壳,贝壳=shell
people: >-
  人,人物=person 人们,人类=people 人群=crowd 男人,男子,男,男性,男士=man 女人,女子,女,女性,女士=woman 男孩=boy 女孩=girl
  孩子,小孩,儿童=child 婴儿,宝宝=baby 老人=old+person 成年人,大人=adult 妈妈,母亲=mother 爸爸,父亲=father 朋友=friend
  家人,家庭=family 老师,教师=teacher 学生=student 医生=doctor 护士=nurse 病人=patient 警察,交警=police 消防员=firefighter
  司机,驾驶员=driver 乘客=passenger 行人=pedestrian 厨师=chef 服务员=waiter 顾客=customer 工人=worker 农民=farmer
  保安,守卫=guard 游客=visitor 观众=audience 歌手=singer 演员=actor 运动员=athlete 球员,玩家,选手=player 裁判=referee
  教练=coach 守门员=goalkeeper 主人=owner 士兵=soldier 小偷=thief 角色=character 用户=user 小丑=clown 怪物=monster
  身体=body 头,头部,脑袋=head 头发=hair 脸,面部=face 眼,眼睛=eye 耳,耳朵=ear 鼻子=nose 嘴,嘴巴,口=mouth 嘴唇=lip 牙,牙齿=tooth
  舌头=tongue 脖子=neck 喉咙,嗓子=throat 肩,肩膀=shoulder 臂,手臂,胳膊=arm 手,手部=hand 双手=both+hand 手指,指尖=finger
  拇指=thumb 手掌=palm 手腕=wrist 拳,拳头=fist 胸=chest 肚子=belly 腰=waist 腿=leg 膝盖=knee 脚,足=foot 皮肤=skin
  骨头=bone 血=blood 眼泪=tear 汗=sweat 表情=expression 手势=gesture 姿势=pose
instruments: >-
  乐器=instrument 音乐=music 歌,歌曲=song 旋律=melody 节奏=rhythm 节拍=beat 音符=note 和弦=chord 钢琴=piano 吉他=guitar
  小提琴=violin 大提琴=cello 贝斯=bass 竖琴=harp 鼓,架子鼓=drum 鼓槌=drumstick 锣=gong 钹,镲=cymbal 笛子,长笛,笛=flute
  小号=trumpet 长号=trombone 萨克斯=saxophone 单簧管=clarinet 口琴=harmonica 手风琴=accordion 木琴=xylophone
  古筝=zither 二胡=erhu 琵琶=pipa 三角铁=triangle 弦,琴弦=string 琴键=key 弓=bow 乐队=band 节拍器=metronome
  音叉=tuning+fork 风铃=wind+chime 铃,铃铛,钟声=bell 哨,哨子,口哨,汽笛=whistle 喇叭,号角=horn 麦克风,话筒=microphone
  音箱,扬声器,音响=speaker 耳机=headphone
sounds: >-
  声,声音,声响,音效,响声,音=sound 噪音,噪声=noise 人声,嗓音,语音=voice 回声,回音=echo 音量=volume 音调,音高=pitch 音色=timbre
  脚步,脚步声=footstep 响,响起,铃声=ring 叫,叫声,鸣叫,鸣=call 打鸣=crow 吠,吠叫=bark 吼,咆哮,吼叫,轰鸣=roar 嚎叫,嚎,呼啸=howl
  低吼=growl 嘶鸣=neigh 鸣笛,按喇叭=honk 尖叫=scream 喊,大喊,呼喊,大叫=shout 低语,耳语,悄悄话=whisper 笑,大笑,笑声,哈哈=laugh
  哭,哭泣,哭声=cry 咳嗽,咳=cough 喷嚏,打喷嚏,阿嚏=sneeze 打鼾,打呼噜,鼾声=snore 打嗝=hiccup 哈欠,打哈欠=yawn 叹气,叹息=sigh 喘,喘气=pant
  鼓掌,拍手,啪啪=clap 掌声=applause 欢呼=cheer 哼,哼唱=hum 呻吟=groan 心跳=heartbeat 响指=finger+snap 汪汪,汪=woof
  喵,喵喵=meow 哞,哞哞=moo 咩,咩咩=baa 嘎嘎,嘎=quack 呱呱,呱=croak 咯咯,咯咯哒=cluck 喔喔,喔喔喔=cock_a_doodle_doo 咕咕=coo
  叽叽,啾啾,叽叽喳喳,唧唧,啁啾=chirp 哼哼=oink 吱吱,吱=squeak 嘶嘶,嘶=hiss 呼噜,呼噜噜=purr 嗷呜=howl 叮咚=ding_dong 嗡嗡,嗡,蜂鸣=buzz
  砰,砰砰,嘭=bang 哗啦,哗啦啦,哗哗,扑通=splash 叮,叮叮=ding 叮当,叮叮当当=clink 叮铃,叮铃铃=jingle 当当,哐当,哐,铛,咣当=clang 咚,咚咚=thud
  滴答,嘀嗒,滴滴答答=tick 嘀嘀,滴滴,哔,哔哔,嘀=beep 嘟,嘟嘟=toot 咔嚓,喀嚓=snap 咔哒,咔嗒,咔=click 嘎吱,吱呀,咯吱=creak 嘎嘣=crunch
  噼啪,噼里啪啦=crackle 啪=slap 啪嗒,淅淅沥沥=patter 轰,轰轰=boom 轰隆,隆隆,轰隆隆=rumble 呼呼,嗖,嗖嗖=whoosh 沙沙,簌簌,窸窣=rustle
  滋滋,嗞嗞,滋啦=sizzle 咕嘟,咕噜,汩汩,潺潺=gurgle 咕咚=gulp 噗,啵=pop 呜呜=wail 哒哒,嗒嗒=clatter 咔咔,咯噔=rattle 突突=chug
  嘘=shush 嘻嘻=giggle 哇=wow
home: >-
  家=home 房子,房屋,屋=house 房间=room 厨房=kitchen 卧室=bedroom 客厅=living+room 浴室,卫生间=bathroom 厕所,马桶=toilet
  阳台=balcony 走廊=corridor 楼梯,台阶=stair 电梯=elevator 门=door 大门=gate 窗,窗户=window 墙,墙壁,墙面=wall 地板=floor
  天花板=ceiling 屋顶=roof 家具=furniture 桌,桌子,桌面,餐桌,茶几=table 书桌=desk 椅,椅子=chair 凳,凳子=stool 长椅=bench
  沙发=sofa 床=bed 柜,柜子,橱柜=cabinet 衣柜=wardrobe 抽屉=drawer 架子,货架=shelf 书架=bookshelf 柜台,台面=counter
  窗帘=curtain 地毯=carpet 垫,垫子=mat 枕头=pillow 被子=quilt 毯子=blanket 床单=sheet 镜子,镜=mirror 花瓶=vase 蜡烛=candle
  灯,灯光,光,光线=light 台灯=lamp 灯泡=bulb 手电筒=flashlight 灯笼=lantern 开关=switch 按钮,按键,纽扣,扣子=button 旋钮=knob
  把手,手柄=handle 插头=plug 插座=socket 锁=lock 钥匙,键=key 水龙头=faucet 水槽,水池=sink 浴缸=bathtub 淋浴,花洒=shower
  毛巾=towel 肥皂=soap 牙刷=toothbrush 牙膏=toothpaste 梳子=comb 纸巾=tissue 海绵=sponge 扫帚,扫把=broom 拖把=mop
  垃圾=trash 垃圾桶=trash+bin 衣架=hanger 伞,雨伞=umbrella 冰箱=refrigerator 微波炉=microwave 烤箱=oven 炉子,炉灶,灶=stove
  洗衣机=washing+machine 洗碗机=dishwasher 吸尘器=vacuum 吹风机=hair+dryer 风扇,电风扇,扇子=fan 空调=air+conditioner
  搅拌机,榨汁机=blender 烤面包机=toaster 熨斗=iron 电视,电视机=television 收音机=radio 电话,手机=phone 电脑,计算机=computer
  笔记本电脑=laptop 键盘=keyboard 鼠标=mouse 屏幕,显示器=screen 打印机=printer 遥控器=remote 电池=battery 钟,时钟,钟表=clock
  闹钟=alarm+clock 手表=watch 计时器,定时器=timer 警报,报警器,警报器,报警=alarm 警笛=siren 门铃=doorbell 灭火器=extinguisher
  电器=appliance
objects: >-
  物体,物品,东西,物,对象=object 杯,杯子,水杯,茶杯=cup 马克杯=mug 玻璃,玻璃杯=glass 瓶,瓶子=bottle 碗=bowl 盘,盘子,碟子=plate 托盘=tray
  锅=pot 平底锅,炒锅=pan 壶,水壶=kettle 茶壶=teapot 罐,罐子=jar 易拉罐,罐头=can 盖子,瓶盖,锅盖=lid 勺,勺子=spoon 叉,叉子=fork
  筷子=chopstick 刀,菜刀=knife 砧板,案板=cutting+board 锅铲=spatula 吸管=straw 漏斗=funnel 桶,水桶=bucket 盆=basin
  篮,篮子,筐=basket 盒,盒子,箱,箱子=box 袋,袋子,包=bag 背包=backpack 行李箱=suitcase 钱包=wallet 容器=container 包裹=package
  礼物=gift 书,书本=book 页=page 笔记本=notebook 纸,纸张=paper 纸板=cardboard 报纸=newspaper 信封=envelope
  卡片,卡,牌,扑克牌=card 笔,钢笔=pen 铅笔=pencil 蜡笔=crayon 粉笔=chalk 黑板=blackboard 白板=whiteboard 橡皮=eraser
  尺子=ruler 地图=map 标签=label 硬币=coin 钱=money 票=ticket 玩具=toy 娃娃,玩偶=doll 气球=balloon 风筝=kite
  积木,块,方块=block 骰子=dice 多米诺,多米诺骨牌,骨牌=domino 弹珠=marble 陀螺=spinning+top 旗,旗帜=flag 烟花=firework
  鞭炮=firecracker 香烟=cigarette 火柴=match 打火机=lighter 药=medicine 雕像=statue 工具=tool 锤,锤子=hammer
  钉,钉子,指甲=nail 螺丝=screw 螺丝刀=screwdriver 螺母=nut 扳手=wrench 钳子=plier 锯,锯子=saw 电锯=chainsaw 电钻,钻=drill
  斧,斧头=axe 铲,铲子=shovel 剪刀=scissors 刷,刷子,画笔=brush 梯子=ladder 绳,绳子=rope 链,链条=chain 电线,铁丝=wire 电缆=cable
  管,管子,管道=pipe 软管=hose 钩,钩子=hook 针=needle 毛线=yarn 胶水=glue 胶带=tape 夹子=clip 橡皮筋=rubber+band
  棍,棍子,棒=stick 杆=pole 板,木板=board 网=net 齿轮=gear 弹簧=spring 杠杆=lever 滑轮=pulley 磁铁=magnet 秤,天平=scale
  温度计=thermometer 试管=test+tube 烧杯=beaker 泵=pump 阀门=valve 机器,机械=machine 机器人=robot 机械臂=robot+arm
  夹爪,机械爪=gripper 传送带=conveyor 设备,装置=device 割草机=lawn+mower 枪=gun 子弹=bullet 箭,箭头=arrow 剑=sword 炸弹=bomb
  衣服,衣物,衣=clothes 衬衫,上衣,恤=shirt 外套,大衣=coat 夹克=jacket 毛衣=sweater 裤子,裤=pants 牛仔裤=jeans 裙子=skirt
  连衣裙=dress 鞋,鞋子=shoe 靴子=boot 袜子=sock 帽,帽子=hat 头盔,安全帽=helmet 手套=glove 围巾=scarf 领带=tie 腰带,皮带=belt
  眼镜=glasses 口罩,面具=mask 围裙=apron 拉链=zipper 口袋=pocket 袖子=sleeve 鞋带=shoelace 戒指,环,圆环=ring 项链=necklace
  丝带=ribbon 木,木头,木质=wood 金属=metal 铁=iron 钢=steel 铜=copper 塑料=plastic 橡胶=rubber 陶瓷=ceramic
  布,布料,抹布=cloth 棉,棉花=cotton 丝绸=silk 皮革=leather 砖,砖块=brick 水泥,混凝土=concrete 黏土,粘土,橡皮泥=clay 蜡=wax
  颜料,油漆=paint 墨水,墨=ink 材料,材质=material 碎片=fragment 粉,粉末=powder 泡沫=foam 气泡,泡泡,泡=bubble
food: >-
  食物,食品=food 食材=ingredient 饭,米饭,大米=rice 面条=noodle 面包=bread 吐司=toast 面粉=flour 面团=dough 蛋糕=cake
  饼干=cookie 饼,煎饼=pancake 饺子=dumpling 包子,馒头=bun 披萨=pizza 汉堡=burger 三明治=sandwich 热狗=hotdog 薯条=fries
  薯片=chip 爆米花=popcorn 蛋,鸡蛋=egg 蛋黄=yolk 肉=meat 牛肉=beef 牛排=steak 猪肉=pork 香肠=sausage 培根=bacon 豆腐=tofu
  汤=soup 沙拉=salad 奶酪,芝士=cheese 黄油=butter 奶油=cream 冰淇淋=ice+cream 巧克力=chocolate 糖=sugar 糖果=candy
  蜂蜜=honey 果冻=jelly 盐=salt 油=oil 醋=vinegar 酱,酱汁=sauce 酱油=soy+sauce 胡椒,辣椒=pepper 小苏打=baking+soda
  水果,果=fruit 苹果=apple 香蕉=banana 橙子,橘子=orange 梨=pear 桃,桃子=peach 葡萄=grape 草莓=strawberry 蓝莓=blueberry
  西瓜=watermelon 柠檬=lemon 樱桃=cherry 菠萝=pineapple 芒果=mango 椰子=coconut 蔬菜,菜=vegetable 番茄,西红柿=tomato
  土豆,马铃薯=potato 胡萝卜=carrot 黄瓜=cucumber 洋葱,葱=onion 蒜,大蒜=garlic 白菜=cabbage 生菜=lettuce 南瓜=pumpkin
  茄子=eggplant 玉米=corn 蘑菇=mushroom 豆=bean 花生=peanut 坚果=nut 水=water 牛奶,奶=milk 茶=tea 咖啡=coffee
  果汁,汁=juice 可乐=cola 汽水=soda 啤酒=beer 酒,红酒,葡萄酒=wine 酒精=alcohol 饮料=drink
traffic: >-
  车,汽车,轿车,小车=car 车辆=vehicle 卡车,货车=truck 公交车,巴士,公共汽车=bus 出租车=taxi 面包车=van 救护车=ambulance
  消防车=fire+truck 警车=police+car 自行车,单车=bicycle 摩托车=motorcycle 电动车,滑板车=scooter 火车,列车=train 地铁=subway
  飞机=airplane 直升机=helicopter 无人机=drone 火箭=rocket 船,小船=boat 轮船=ship 拖拉机=tractor 挖掘机=excavator
  起重机=crane 推车,手推车,购物车=cart 轮椅=wheelchair 轮,轮子,车轮=wheel 轮胎=tire 方向盘=steering+wheel 引擎,发动机=engine
  马达,电机=motor 螺旋桨=propeller 踏板=pedal 安全带=seatbelt 雨刷=wiper 座位=seat 交通=traffic
  红绿灯,信号灯,交通灯=traffic+light 路,马路,道路,公路,路面=road 街,街道=street 高速公路=highway 车道=lane 路口,十字路口=intersection
  斑马线,人行横道=crosswalk 人行道=sidewalk 桥=bridge 隧道=tunnel 轨道,跑道,铁轨=track 车站=station 机场=airport
  停车场=parking+lot 标志,标牌,牌子=sign 信号=signal 障碍,障碍物=obstacle 栏杆,护栏=railing 事故,车祸=accident
  开车,驾驶,行驶,驶=drive 骑,骑行=ride 刹车=brake 停车,停放=park 倒车=reverse 超车=overtake 变道=change+lane 掉头=u_turn
  左转=turn+left 右转=turn+right 直行=go+straight 让行,礼让=yield 加速=accelerate 减速=slow 起飞=take+off
  降落,着陆,落地=land 航行=sail 打滑=skid 闯红灯=run+red+light
places_and_weather: >-
  城市=city 村庄=village 建筑,楼,大楼,建筑物=building 塔=tower 城堡=castle 学校=school 教室=classroom 图书馆=library
  博物馆=museum 医院=hospital 办公室=office 商店,店=shop 超市=supermarket 市场=market 餐厅,饭店=restaurant 工厂=factory
  仓库=warehouse 实验室=laboratory 教堂=church 电影院=cinema 舞台=stage 公园=park 花园=garden 院子=yard 农场=farm
  动物园=zoo 操场,游乐场=playground 泳池,游泳池=pool 喷泉=fountain 栅栏,围栏=fence 帐篷=tent 入口=entrance 出口=exit
  地方,地点=place 世界=world 天空,天上=sky 太阳=sun 阳光=sunlight 月亮,月球,月=moon 星,星星,五角星=star 地球=earth 行星=planet
  太空,空间=space 云=cloud 雨,下雨=rain 雨滴=raindrop 雪,下雪=snow 雪人=snowman 风,刮风=wind 微风=breeze 雷,打雷,雷声=thunder
  闪电=lightning 暴风雨,风暴,暴雨=storm 龙卷风=tornado 冰雹=hail 雾=fog 霜=frost 彩虹=rainbow 天气=weather 日出=sunrise
  日落,夕阳=sunset 春天=spring 夏天=summer 秋天=autumn 冬天=winter 地震=earthquake 洪水=flood 火山=volcano 山=mountain
  山坡=hill 悬崖=cliff 山洞,洞穴=cave 河,河流=river 溪,小溪=stream 湖=lake 池塘=pond 海,大海,海洋=sea 浪,海浪,波浪,波=wave
  涟漪,波纹=ripple 瀑布=waterfall 海滩,沙滩=beach 岸=shore 岛=island 沙漠=desert 森林,树林=forest 田野,田=field
  地,地面=ground 土,土壤,泥土=soil 泥=mud 沙,沙子=sand 石,石头=stone 岩石=rock 灰尘,尘土=dust 水坑=puddle 树,树木=tree
  树枝=branch 叶,叶子,树叶=leaf 草,草地,草坪=grass 花,花朵=flower 花瓣=petal 玫瑰=rose 向日葵=sunflower 植物=plant 种子=seed
  竹子=bamboo 火=fire 火焰,火苗=flame 火花=spark 烟,烟雾=smoke 灰烬=ash 蒸汽,水蒸气=steam 冰,冰块=ice 空气,空中,气=air
  影子,阴影,影=shadow
sport_and_games: >-
  体育=sport 比赛,游戏=game 球,小球=ball 足球=soccer 篮球=basketball 排球=volleyball 网球=tennis 乒乓球=table+tennis
  羽毛球=badminton 棒球=baseball 高尔夫=golf 保龄球=bowling 台球=billiard 球拍=racket 球棒=bat 球门,进球=goal 篮筐=hoop
  球场=court 队,团队=team 飞盘=frisbee 飞镖=dart 靶,目标=target 滑板=skateboard 秋千=swing 滑梯=slide 跷跷板=seesaw
  蹦床=trampoline 哑铃=dumbbell 杠铃=barbell 拳击=boxing 体操=gymnastics 瑜伽=yoga 滑雪=ski 滑冰=skate 冲浪=surf
  跳水,潜水=dive 投篮,射门,射,射击=shoot 运球=dribble 扣篮=dunk 发球=serve 得分,分数=score 赢,获胜=win 输,丢失,失去=lose 犯规=foul
  棋,象棋,国际象棋=chess 棋盘=board 棋子=piece 迷宫=maze 拼图,谜题=puzzle 数独=sudoku 魔方=rubik+cube 卡通,动画片=cartoon
  魔法,魔术=magic
shapes_and_physics: >-
  形状,图形,形=shape 圆,圆形,圆圈,圈=circle 正方形,方形=square 长方形,矩形=rectangle 三角形,三角=triangle 五边形=pentagon
  六边形=hexagon 椭圆=oval 菱形,钻石=diamond 心,心形=heart 十字=cross 立方体,正方体=cube 球体=sphere 圆柱,圆柱体=cylinder
  圆锥=cone 金字塔=pyramid 螺旋=spiral 线,线条,直线=line 曲线=curve 弧,弧线=arc 抛物线=parabola 点,圆点=dot 角度=angle
  网格=grid 格子,单元格=cell 列=column 排,一排=row 层=layer 图案,规律=pattern 条纹=stripe 洞,孔=hole 缝,缝隙=gap 表面=surface
  斜坡,斜面,坡=slope 平台=platform 路径,路线=path 轨迹=trajectory 部分=part 大小,尺寸=size 长度=length 高度=height 宽度=width
  深度=depth 距离=distance 面积,区域=area 体积=volume 重量=weight 质量=mass 密度=density 速度=speed 温度=temperature
  力,力量=force 重力,引力=gravity 摩擦力=friction 浮力=buoyancy 压力,气压=pressure 惯性=inertia 动量=momentum 能量=energy
  电=electricity 电路=circuit 磁,磁性=magnetic 频率=frequency 平衡=balance 物理=physics 化学=chemical
  实验=experiment 液体=liquid 固体=solid 气体=gas 真空=vacuum 单摆,钟摆=pendulum 棱镜=prism 透镜=lens 激光=laser
  倒影=reflection 水面=water+surface 水位=water+level 漩涡=vortex 对称=symmetric
colours: >-
  颜色,色,色彩=color 红,红色=red 橙,橙色,橘色=orange 黄,黄色=yellow 绿,绿色=green 蓝,蓝色=blue 紫,紫色=purple 粉色,粉红,粉红色=pink
  黑,黑色=black 白,白色=white 灰,灰色=gray 棕,棕色,褐色,咖啡色=brown 金,金色=gold 银,银色=silver 青色=cyan 米色=beige
  彩色=colorful 透明=transparent 深色,暗,黑暗,昏暗=dark 浅色=pale 亮,明亮=bright
positions: >-
  左,左边,左侧,左方,左面=left 右,右边,右侧,右方,右面=right 左手=left+hand 右手=right+hand 上,上面,上边=on 上方=above
  向上,往上,朝上,起来=up 下,向下,往下,朝下,下来,下去=down 下面,下方,底下,之下=under 前,前面,前方=front 向前,往前,前进=forward
  后,后面,后方,背后=behind 向后,往后,后退=backward 里,里面,内,内部,中=in 外,外面,外部=outside 中间,中央,中心=middle 之间=between
  旁,旁边=beside 附近,近=near 远,远处=far 周围,四周,围绕=around 对面,相反=opposite 顶,顶部,顶端=top 底,底部=bottom
  边,侧,侧面,一边,一侧=side 边缘=edge 角,角落=corner 左上,左上角=top+left 右上,右上角=top+right 左下,左下角=bottom+left
  右下,右下角=bottom+right 背,背面=back 东=east 西=west 南=south 北=north 方向=direction 位置=position 水平=horizontal
  垂直,竖直=vertical 平行=parallel 对角,对角线=diagonal 顺时针=clockwise 逆时针=counterclockwise 沿,沿着=along 室内=indoor
  室外,户外=outdoor 水下=underwater 原地,原位=original+place 起点=start 终点,末端,尽头=end 倒置,颠倒=upside+down
  直立=upright 相邻=adjacent
qualities: >-
  大,巨大=big 小,微小=small 长=long 短,矮=short 高=high 低=low 宽=wide 窄=narrow 厚=thick 薄,细,瘦=thin 粗,粗糙=rough
  胖=fat 深=deep 浅=shallow 重,沉重=heavy 轻=light 快,快速,迅速,飞快,高速=fast 慢,缓慢,慢慢,缓缓=slow 热,烫,炎热=hot 冷,寒冷=cold
  暖,温暖=warm 凉=cool 干,干燥=dry 湿,潮湿=wet 硬,坚硬,用力=hard 软,柔软=soft 光滑,平滑,平稳,流畅=smooth 锋利,尖,尖锐=sharp 钝=blunt
  平,扁,平坦=flat 直,笔直=straight 满,装满=full 空=empty 新=new 旧,老=old 年轻=young 干净,整洁=clean 脏=dirty 乱,凌乱=messy
  整齐=neat 紧=tight 松=loose 强,强烈=strong 弱,微弱=weak 响亮,大声=loud 安静,小声,轻声=quiet 无声,静音,寂静,沉默=silent
  清脆,脆=crisp 低沉=deep 沉闷=dull 刺耳=shrill 清晰,清楚,清澈=clear 模糊=blurry 浑浊=cloudy 好,良好,不错=good 坏,差=bad
  美丽,漂亮=beautiful 可爱=cute 高兴,开心,快乐=happy 伤心,难过,悲伤=sad 生气,愤怒=angry 害怕,恐惧=afraid 惊讶=surprised
  紧张=nervous 平静,冷静=calm 累,疲惫=tired 饿=hungry 甜=sweet 酸=sour 苦=bitter 辣=spicy 咸=salty 新鲜=fresh 熟=ripe
  安全=safe 危险=dangerous 稳定,稳=stable 不稳,不稳定=unstable 静止,不动,一动不动=stationary 完整,完好=intact
  相同,一样,同样,同一,同=same 相似,类似=similar 相等,等于=equal 简单=simple 复杂=complex 容易=easy 困难,难=difficult
  正常,普通=normal 奇怪,异常=strange 自然=natural 真,真正=true 假=false 轻轻,轻柔,温柔=gentle 小心,仔细=careful
  不小心,意外=accidentally 故意=deliberately 剧烈,猛烈=violent 均匀,匀速=uniform 随机=random 弹性=elastic 黏,粘稠=sticky
  易碎=fragile 早=early 晚,迟到=late 明显=obvious 可见=visible 整个=whole 主要=main 重要=important 原来,原始,原本=original
  初始,最初=initial 自动=automatic 最大=biggest 最小=smallest 最高=highest 最低=lowest 最长=longest 最短=shortest
  最近=nearest 越来越=increasingly
motion: >-
  动,移动,运动,移,挪,挪动,搬,搬运=move 去,前往=go 来,过来=come 走,走路,行走,步行,散步=walk 跑,奔跑,跑步,运行=run 跳,跳跃,跳起,蹦=jump
  跳过,越过=jump+over 飞,飞行,飞翔,飞起=fly 飞走=fly+away 游,游泳=swim 爬,爬行=crawl 攀爬,爬上,攀登=climb 滚,滚动,翻滚=roll
  滚落,滚下=roll+fall 滑,滑动,滑行=slide 滑落,滑下=slide+fall 滑倒=slip+fall 掉,掉落,落下,坠落,落,下落,掉下,跌落,摔,摔倒,跌倒,飘落=fall
  掉进,落入,掉入=fall+into 摔碎,摔破=fall+break 绊倒=trip 倒下,翻倒,倾倒,倒地=topple 撞倒,碰倒,击倒,打翻,撞翻=knock+topple
  推倒=push+topple 吹倒=blow+topple 倒塌,坍塌,塌,崩塌=collapse 升,上升,升起,升高,上涨=rise 下降,降=descend 沉,下沉,沉没,沉入=sink
  浮,漂浮,漂,浮起,上浮=float 飘,飘动=drift 悬浮,悬停,盘旋=hover 弹,弹起,反弹,弹跳,弹回=bounce 转,转弯,转向,转身,拐弯=turn 旋转,转动=rotate
  自转,打转=spin 翻,翻转,翻面=flip 摆,摆动,摇摆,荡,挥动=swing 摇,摇晃,晃,晃动,抖,抖动=shake 振动,震动=vibrate 颤抖=tremble
  倾斜,斜,歪=tilt 停,停止,停下,停住,停下来=stop 暂停=pause 进,进入,走进,进去=enter 出,出来,出去=out 入=into 离开,走开,走出=leave
  远离=away 回,返回,回到,回来=return 到达,抵达,达到=reach 靠近,接近,走近=approach 经过,过,路过,传,传递,递=pass 穿过,透过=through
  横穿,跨过,交叉=cross 绕过,绕开=bypass 追,追赶,追逐=chase 跟,跟随,跟着,遵守,遵循=follow 逃,逃跑,逃离=escape 躲,藏,隐藏,躲藏=hide
  躲避,避开,避免=avoid 冲,冲向=rush 扑=pounce 站,站立=stand 站起,起身=stand+up 坐,坐下=sit 躺,躺下,趴=lie 蹲,蹲下=squat 跪=kneel
  靠,倚=lean 踩,踏,步,步骤=step 跺脚=stomp 撞,碰撞,相撞,撞击,撞上,撞到=collide 撞碎=collide+break 碰,触碰,接触,摸,触摸,碰到=touch
  抚摸=stroke
handling: >-
  拿,取,拿走,取走=take 拿起,捡,捡起,拾起,摘=pick 拿出,取出,掏出=take+out 握,握住,拿着,手持,按住,端=hold 抓,抓住,抓取,抓起,夹,夹住,夹起=grab
  接住,接,捕捉=catch 放,放置,摆放=put 放下=put+down 放入,放进,装入=put+into 放回=put+back 松开,放开,释放,松手=release
  举,举起,抬,抬起,提,提起=lift 扛,携带=carry 推,推动=push 推开=push+open 拉,拉动,拽,拔,抽,扯=pull 拉开=pull+open
  拔出,抽出,拉出=pull+out 拖,拖动=drag 扔,抛,投,丢,投掷,抛出=throw 踢=kick 打,击,击打,击中,打中,砸=hit 敲,敲击,敲打=knock
  敲门=knock+door 拍,拍打=pat 轻敲=tap 按,按下,压,按压=press 点击=click 挤,挤压,挤出=squeeze 捏=pinch 揉=knead 搓,摩擦=rub
  拧,扭,扭动,扭曲=twist 拧开=unscrew 拧紧=tighten 开,打开,张开,睁开,敞开=open 关,关闭,关上,合上,闭,闭上=close 开启,开灯=turn+on
  关掉,关灯=turn+off 锁上,上锁=lock 解锁=unlock 盖,盖上,覆盖,盖住,遮住=cover 揭开,掀开=uncover 挡,挡住,阻挡,遮挡,堵=block 倒,倒水=pour
  倒入,倒进=pour+into 倒出=pour+out 装,填,填充,填满,注入=fill 倒满=pour+full 清空=empty 舀=scoop 折,折叠,叠,对折,叠好=fold
  展开,摊开=unfold 堆,堆叠,叠放,堆放,摞=stack 卷,卷起=roll 包装,包住,裹,缠绕=wrap 绑,系,捆,打结=tie 解开=untie 挂,悬挂,吊=hang
  插,插入,塞=insert 贴,粘,粘贴=stick 连接,连=connect 分开,分离=separate 断开=disconnect 组装,拼=assemble
  拆,拆开,拆卸=disassemble 安装=install 固定=fix 修,修理,修复=repair 建造,搭建,搭=build 制作,做,制造=make 排列,整理=arrange
  排序,分类=sort 对齐=align 交换,互换=swap 替换,更换,换,换成=replace 移除,去掉,删除,拿掉,摘下,脱,脱下=remove 加,添加,加入=add
  收集=collect 擦,擦拭,擦掉,抹=wipe 擦除=erase 洗,清洗,冲洗=wash 清洁,打扫,清理=clean 扫,扫地=sweep 刮=scrape 挠=scratch 挖=dig
  埋=bury 种植=plant 浇,浇水=water 喷,喷射,喷洒=spray 撒=sprinkle 浸,浸泡=soak 蘸=dip 涂,涂抹,涂色=paint 画,绘制,画出=draw
  写,书写=write 打字=type 打印=print 缝制,缝纫=sew 编织,织=knit 雕刻,刻=carve 打磨,抛光=polish 磨,研磨=grind 焊接=weld
  测量=measure 称重=weigh 支撑,撑,扶=support 瞄准=aim 发射=launch 使用=use 操作=operate 控制=control 调整,调节=adjust
  充电=charge 切,切开,剪,剪开,割,切割,剪断,切断=cut 切片=slice 砍,劈,剁,切碎=chop 削,剥,削皮,剥开=peel 撕,撕开,撕裂,撕碎=tear 戳,刺=poke
  刺破,戳破,扎破=pierce 搅,搅拌,搅动=stir 混合,混=mix 烹饪,做饭=cook 煮,沸腾,烧开,煮沸=boil 炒,煎,油炸=fry 烤=roast 烘焙=bake
  蒸=steam 加热=heat 冷却=cool
changes: >-
  变,变化,改变=change 变成,变为,变得,成为=become 变形=deform 碎,破,破碎,打碎,打破,断,断裂,折断,破裂,弄坏=break 粉碎,碎裂,砸碎=shatter
  裂,裂开,开裂,裂缝,裂纹=crack 压碎,压扁,碾=crush 损坏,破坏=damage 爆,爆炸,炸=explode 爆裂,爆开=burst 弯,弯曲,弯腰=bend
  伸,伸展,拉伸,伸长,拉长=stretch 伸出,伸手=reach 压缩=compress 膨胀,扩大,扩张=expand 收缩,缩小,缩=shrink 充气=inflate
  漏气,瘪=deflate 凹陷=dent 皱,褶皱=wrinkle 融化,熔化,融=melt 冻,冻结,结冰,冰冻=freeze 凝固=solidify 凝结=condense
  蒸发=evaporate 溶解,溶=dissolve 烧,燃烧,烧焦=burn 点燃,着火=ignite 熄灭,灭,扑灭=extinguish 吹灭=blow+extinguish
  冒烟=smoke 冒泡=bubble 发光=glow 闪,闪烁,闪光=flash 照,照射,照亮=shine 亮起,点亮=light+up 反射=reflect 折射=refract
  流,流动,流淌,水流=flow 流出=flow+out 滴,滴落,水滴=drip 溅,飞溅,溅起,水花=splash 洒,洒出,洒落=spill 溢出,溢=overflow 漏,泄漏=leak
  渗透,渗=seep 吸收=absorb 吸=suck 吸引=attract 排斥=repel 扩散,蔓延,铺=spread 散,散开,散落=scatter 聚集,聚=gather
  合并,融合=merge 分裂,分成=split 沉淀=settle 喷发=erupt 生锈=rust 腐烂=rot 枯萎=wither 生长,长大,成长,长出=grow 发芽=sprout
  开花,绽放,盛开=bloom 孵化=hatch 褪色,淡出=fade 出现,显现=appear 消失,不见=disappear 增加,增大,增多,提高,增强=increase
  减少,减小,降低,减弱=decrease 恢复,复原=recover 形成=form 产生=produce 发出=emit 发生=happen 反应=react 开始,启动,出发=start
  结束=end 完成,完=finish 继续,持续=continue 重复=repeat 留,停留,留下,剩下,剩余=remain 卡住=stuck 成功=succeed 失败=fail
  触发=trigger 影响=affect 超过=exceed 重叠=overlap
acts_and_rules: >-
  看,看着,看向,注视,盯=look 看到,看见,见=see 观看,观察=watch 听=listen 听到,听见=hear 闻=smell 尝,品尝=taste 说,说道,说出=say
  说话,讲话,讲,交谈,聊天=speak 告诉=tell 问,询问=ask 读,阅读,朗读=read 唱,唱歌=sing 跳舞,舞蹈,舞=dance 玩,玩耍,演奏,弹奏,播放,吹奏=play
  拨,拨动=pluck 吹,吹动,吹气=blow 吃,进食=eat 喝,饮=drink 咬=bite 嚼,咀嚼=chew 吞,咽=swallow 舔=lick 啄=peck 吐=spit
  喂,喂食=feed 呼吸=breathe 睡,睡觉,睡着=sleep 醒,醒来=wake 休息=rest 等,等待=wait 微笑=smile 皱眉=frown 眨眼=blink 点头=nod
  摇头=shake+head 抬头=raise+head 低头=lower+head 回头,转头=turn+head 挥手,招手,挥=wave 举手=raise+hand 握手=handshake
  指,指向,指着=point 鞠躬=bow 抱,拥抱=hug 亲吻,吻=kiss 穿,戴,穿着,穿上,戴上=wear 工作=work 学习=study 锻炼=exercise 买,购买=buy
  卖=sell 付款,支付=pay 送,交给=give 收到,收=receive 获得,得到=get 找,寻找,找到,找出,发现=find 帮助,帮=help 救=rescue 保护=protect
  攻击=attack 打架=fight 受伤=injure 死=die 偷=steal 吸烟,抽烟=smoke 拍照=take+photo 打电话=phone+call 排队=queue
  插队=cut+queue 乱扔=litter 作弊=cheat 道歉=apologize 谢谢,感谢=thank 你好=hello 再见=goodbye 想,思考,认为=think
  想要,希望=want 知道=know 记住,记得=remember 忘记=forget 喜欢=like 尝试,试图,试=try 准备=prepare 决定=decide 同意=agree
  拒绝=refuse 允许=allow 禁止,严禁=forbid 警告=warn 提醒=remind 阻止,防止=prevent 违反,违规=violate 服从,听从=obey
  规则,规定=rule 命令=command 宣布,广播=announce 模仿=imitate 假装=pretend
instructions: >-
  生成=generate 创建,创作=create 视频,影片=video 音频=audio 图,图片,图像=image 照片=photo 画面,帧=frame 首帧=first+frame
  片段=clip 镜头,相机,摄像机,摄像头,照相机=camera 场景,情景=scene 背景=background 前景=foreground 视角,视图,视野=view 特写=closeup
  全景=panorama 俯视,俯拍=overhead 第一人称=first+person 变焦,放大,拉近,拉远=zoom 平移=pan 聚焦,对焦,焦点=focus 跟踪,追踪=track
  拍摄,电影=film 录制,记录,录音=record 剪辑,编辑=edit 切换=switch 转场,过渡=transition 慢动作=slow+motion 延时=timelapse
  字幕=subtitle 旁白=narration 对话,台词=dialogue 水印=watermark 分辨率=resolution 画质=quality 风格=style
  动画=animation 真实,逼真,写实,现实=realistic 同步=synchronize 时长=duration 静态=static 动态=dynamic 光照,照明=lighting
  保持,维持,保留=keep 假设,假定=assume 想象=imagine 忽略,无视,忽视=ignore 正确,准确=correct 错,错误=wrong 请=please
  展示,显示,呈现,演示,表现=show 描述,描绘=describe 解释,说明=explain 预测=predict 推理,推断=infer 判断=judge 选择,选,选出=choose
  选项=option 回答,答案=answer 问题=question 解决,求解,解答=solve 计算=calculate 数,计数=count 对比=compare 检查,验证=check
  确保,保证=ensure 注意=notice 识别,辨认=identify 标记,标出,标注=mark 圈出=circle 突出,高亮=highlight 模拟=simulate
  执行,进行=perform 包含,包括=include 提供=provide 给定,给出=given 要求=require 符合,匹配,对应=match 一致,连贯=consistent
  合理=plausible 参考=reference 输入=input 输出=output 提示,提示词=prompt 线索=clue 指令,指示=instruction 任务=task
  结果,后果=result 效果=effect 原因=reason 过程=process 顺序,序列=order 状态=state 情况=situation 条件=condition
  事件=event 动作,行为,行动=action 细节=detail 内容=content 主体,主题=subject 环境=environment 模型=model 文字,文本=text
  字,单词,词=word 字母=letter 句子=sentence 符号=symbol 名字,名称=name 语言=language 中文=chinese 英文,英语=english
  方式,方法=way 类型,种类=type 现象=phenomenon 定律=law 预期=expect 以下,如下=following 上述=above
compounds: >-
  上下文=context 下一步=next+step 上下=up+down 前后=front+back 关系=relation 关键=key 相关=related 关节=joint
  开头=beginning 风景=scenery 风险=risk 风车=windmill 马赛克=mosaic 马戏团=circus 马拉松=marathon 天然=natural 空白=blank
  明白,理解,了解=understand 花费=spend 花纹=pattern 火锅=hotpot 篝火=campfire 水晶=crystal 海报=poster 海龟=turtle
  海狮=sea+lion 雪花=snowflake 热气球=hot+air+balloon 过山车=roller+coaster 车间=workshop 车库=garage 门口=doorway
  窗口=window 部门=department 专门=specially 手工=craft 折纸=origami 对手=opponent 助手=assistant 面对,面向=face
  方面=aspect 里程=mileage 表示,表明,意味着=indicate 代表=represent 存在=exist 实际,其实=actually 当然=certainly 当作,当成=as
  以为=think 目的=purpose 的确=indeed 会议=meeting 机会=chance 音乐会,演唱会=concert 聚会,派对=party 生日=birthday
  婚礼=wedding 生活=life 日常=daily 活动=activity 故事=story 打算,计划=plan 打扰=disturb 打招呼=greet 打球=play+ball
  一般,通常=usually 一点,一点点,有点=slightly 一会儿=while 不久=soon 不少=many 不得不=must 不规则=irregular 不锈钢=steel
  无数=countless 无线=wireless 区别,差别,差异=difference 别人=other+person 类别=category 特征=feature 长方体=cuboid
  重心=center+gravity 加速度=acceleration 加油站=gas+station 高跟鞋=high+heel 拖鞋=slipper 运动鞋=sneaker
  包围=surround 系统=system 系列,一系列=series 倒计时=countdown 倒数=count+down 倒放=rewind 指针=pointer 时针=hour+hand
  分针=minute+hand 沙漏=hourglass 放大镜=magnifier 望远镜=telescope 显微镜=microscope 鱼缸=aquarium 花盆=flowerpot
  钓鱼=fish 平板=tablet 放松=relax 结构=structure 作用=effect 受到=receive 成=become 起=up
