# Model-written short prompts, for languages.py. The readable ones are chosen to be hard: names, loanwords and symbols.
readable: [
  "Continue.", "Go on.", "Next?", "What happens next?", "Animate this.", "Pan left.", "Zoom in.", "Dolly zoom.",
  "A", "B", "Yes", "No", "42", "3.5 m/s", "45°C", "2 kg", "10:30", "Left.", "Right", "None", "NA", "Mozart",
  "Ludwig van Beethoven", "José García", "Dr. Rajani", "Los Angeles", "Rio de Janeiro", "São Paulo",
  "Nguyen Van Minh", "Show José opening the door.", "Show Müller and Søren in Zürich.",
  "A man eats a croissant in a café.", "The piñata falls.", "Crème brûlée melts.", "Play pizzicato.",
  "Allegro ma non troppo", "Piano solo", "Violin", "Cello pizzicato", "Ukulele", "Didgeridoo drone",
  "Marimba tremolo", "Dog barks", "Cat meows", "Kettle whistles", "Door slams", "Lava lamp", "Red panda",
  "Zebra gallops", "Llama spits", "Tornado", "Robot arm", "Domino run", "Ball drops", "Dominoes topple.",
  "Pendulum oscillates.", "Ferrofluid spikes.", "Meniscus deforms.", "woof woof", "Vroom vroom!", "W+A",
  "iPhone 15 Pro", "CO2 sublimates.", "NaCl dissolves.", "Set μ = 0.3 and θ = 30°.",
  "The α particle hits the foil.", "Δx doubles.", "C major", "F# minor", "Bossa nova", "Tango", "Die rolls.",
  "Men die.", "La la la", "Show the sign that says \"Привет\".", "Show the sign that says 出口.",
  "A ninja eats ramen.", "Taco al pastor on a plate.", "Déjà vu", "Camera orbits.", "Render a video.",
  "Generate video", "Video continuation", "Audio matches", "pours water", "red", "sofa", "Blue mug", "继续。",
  "接下来会发生什么？", "請展示那隻狗在吠叫。", "狗叫", "用iPhone拍摄的视频", "生成一段video，保持camera不动", "奈雪の茶的杯子掉在地上，接下来会发生什么？", "摩擦系数μ为0.3",
  "teh dog barks loudy", "Colour the tyre grey.", "Espresso drips.", "Pasta boils.", "Salsa dancers spin.",
  "Karate kata", "Banana", "Mango lassi spills.",
]
others:
  es: [
    "Muestra al perro ladrando.", "Continúa el vídeo.", "¿Qué pasa después?", "La pelota cae en el cubo rojo.",
    "El perro ladra.", "Anima la imagen para que coincida con el sonido.", "El robot toma la taza.",
    "Un hombre come pan.", "El gato maúlla.", "Muestra el video", "Haz que suene la tetera.",
    "Enseña cuál taza se vuelca.", "El vaso se rompe.", "Sigue grabando sin mover la cámara.",
    "La puerta se cierra.", "Gira a la izquierda.",
  ]
  de: [
    "Zeige, wie der Hund bellt.", "Zeige den bellenden Köter.", "Was passiert danach?",
    "Der Ball rollt in den roten Eimer.", "Der Hund bellt.", "Die Katze miaut.", "Setze das Video fort.",
    "Das Glas fällt.", "Die Hand ist warm.", "Hund bellt", "Lass den Wasserkocher pfeifen.",
    "Welche Tasse kippt um?", "Die Vase zerbricht.", "Halte die Kamera still.", "Der Roboter greift den Becher.",
    "Nach links drehen.",
  ]
  fr: [
    "Montre le chien qui aboie.", "Continue la vidéo.", "Que se passe-t-il ensuite ?",
    "La balle tombe dans le seau rouge.", "Le chien aboie.", "Le chat miaule.",
    "Le robot place la tasse sur la table.", "Anime cette image.", "La porte se ferme.", "Le verre tombe",
    "Fais siffler la bouilloire.", "Quelle tasse se renverse ?", "Le vase se casse.", "Garde la caméra fixe.",
    "Le train arrive.", "Tourne à gauche.",
  ]
  it: [
    "Mostra il cane che abbaia.", "Continua il video.", "Cosa succede dopo?", "La palla cade nel secchio rosso.",
    "Il cane abbaia.", "Il gatto miagola.", "Anima la scena.", "Il robot prende la tazza.", "La porta si apre.",
    "Fai vedere il cane", "Fai fischiare il bollitore.", "Quale tazza si rovescia?", "Il vaso si rompe.",
    "Tieni ferma la camera.", "Il treno parte.", "Gira a sinistra.",
  ]
  pt: [
    "Mostre o cachorro latindo.", "Continue o vídeo.", "O que acontece depois?", "A bola cai no balde vermelho.",
    "O cão ladra.", "O gato mia.", "Anime a imagem.", "A porta se abre.", "O copo cai da mesa.", "Mostre o som",
    "Faça a chaleira apitar.", "Qual xícara tomba?", "O vaso se quebra.", "Mantenha a câmera parada.",
    "O trem parte.", "Vire à esquerda.",
  ]
  nl: [
    "Laat de hond zien die blaft.", "Ga verder met de video.", "Wat gebeurt er daarna?",
    "De bal valt in de rode emmer.", "De hond blaft.", "De kat miauwt.", "Het glas valt.", "De robot pakt de beker.",
    "Het water is warm.", "Toon de hond", "Laat de ketel fluiten.", "Welk kopje valt om?", "De vaas breekt.",
    "Houd de camera stil.", "De trein stopt.", "Draai naar links.",
  ]
  tr: [
    "Havlayan köpeği göster.", "Videoya devam et.", "Sonra ne olur?", "Top kırmızı kovaya düşer.", "Köpek havlar.",
    "Kedi miyavlar.", "Çaydanlık ıslık çalsın.", "Hangi fincan devrilir?", "Vazo kırılır.", "Sola dön.",
  ]
  id: [
    "Tunjukkan anjing yang menggonggong.", "Lanjutkan video ini.", "Apa yang terjadi selanjutnya?",
    "Bola jatuh ke ember merah.", "Anjing menggonggong.", "Kucing mengeong.", "Buat ketel bersiul.",
    "Cangkir mana yang jatuh?", "Vas itu pecah.", "Belok kiri.",
  ]
  vi: [
    "Cho thấy con chó đang sủa.", "Tiếp tục video.", "Điều gì xảy ra tiếp theo?", "Con chó sủa.", "Con mèo kêu.",
    "cho thay con cho dang sua", "Cho ấm nước reo.", "Cốc nào bị đổ?", "Bình hoa vỡ.", "Rẽ trái.",
  ]
  pl: [
    "Pokaż szczekającego psa.", "Kontynuuj film.", "Co stanie się potem?", "Pies szczeka.", "Kot miauczy.",
    "Kubek spada na podłogę.", "Niech czajnik gwiżdże.", "Który kubek się przewraca?", "Wazon pęka.",
    "Skręć w lewo.",
  ]
  sv: [
    "Visa hunden som skäller.", "Fortsätt videon.", "Vad händer sedan?", "Hunden skäller.", "Katten jamar.",
    "Bollen faller i hinken.",
  ]
  sw: [
    "Onyesha mbwa anayebweka.", "Endelea na video.", "Mbwa anabweka.",
  ]
  ru: [
    "Покажи лающую собаку.", "Продолжи видео.", "Собака лает.", "Кошка.", "Пусть чайник свистит.",
    "Ваза разбивается.",
  ]
  ja: [
    "犬が吠えるところを見せて。", "動画を続けて。", "次に何が起こる？", "犬が吠える。", "猫が鳴く。", "ボール落下", "犬の動画", "映像生成", "やかんが鳴る様子を見せて。",
    "どのカップが倒れる？", "花瓶が割れる。", "左折",
  ]
  ko: [
    "개가 짖는 모습을 보여줘.", "영상을 이어 줘.", "개는 짖는다.", "고양이", "주전자가 울리게 해 줘.", "꽃병이 깨진다.",
  ]
  ar: [
    "أظهر الكلب وهو ينبح.", "الكلب ينبح.",
  ]
  hi: [
    "भौंकते हुए कुत्ते को दिखाओ।", "कुत्ता भौंकता है।",
  ]
  th: [
    "แสดงสุนัขที่กำลังเห่า", "สุนัขเห่า",
  ]
  el: [
    "Δείξε τον σκύλο που γαβγίζει.", "Ο σκύλος γαβγίζει.",
  ]
  fi: [
    "Näytä viheltävä pannu.", "Maljakko hajoaa.",
  ]
  da: [
    "Vis kedlen, der fløjter.", "Vasen går i stykker.",
  ]
  he: [
    "הקומקום שורק.", "פנה שמאלה.",
  ]
