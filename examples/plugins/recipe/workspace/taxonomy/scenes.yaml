foreground:
  puck: {affords: [target, contact], fits: [home, workshop]}
