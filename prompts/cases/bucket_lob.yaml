prompts:
  - "A spring launcher has fired a ball, seen here in slow motion. {{ stock.go_on }}"
  - "This slowed-down recording shows one throw in a fairground game. {{ stock.go_on }}"
  - "A ball is in flight along a row of buckets, filmed at a sixth of its real speed. {{ stock.go_on }}"
  - "A high-speed camera follows a projectile experiment {{ place | within }}. {{ stock.go_on }}"
answer: "The ball drops into the {{ ending }}."
