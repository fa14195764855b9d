# How each tableau moves when it is drawn. Write "moves: no" under one to keep it still, or beside "format" for all.
# Layers lie back to front. The layer "sails" of tableaus/10 is the picture layers/10-sails.
# box is left, top, width and height, and pivot is x and y, on a grid of the given size.
# x, y, turn, scale, width and opacity each list their values from start to end, at even intervals.
# These layers belong to the packaged pictures: a picture that replaces one gets a slow push in.
format: 1

pictures:
  # The press prints
  tableaus/1:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      tympan:
        box: [6, 38, 25, 28]
        pivot: [24.5, 62.5]
        turn: [0, 97, 97, 97, 97, 97, 97, 0, 0, 0, 0]
        width: [1, 0.35, 0.35, 0.35, 0.35, 0.35, 0.35, 1, 1, 1, 1]
        x: [0, 0, 25, 25, 25, 25, 0, 0, 0, 0, 0]
      platen:
        box: [50, 49, 22, 13]
        y: [0, 0, 0, 3, 3, 0, 0, 0, 0, 0, 0]
      shelf:
        box: [48, 43, 26, 10]
      bar:
        box: [59, 40, 29, 13]
        pivot: [60, 42]
        width: [1, 1, 0.9, 1.24, 1.24, 1, 1, 1, 1, 1, 1]
      printer:
        box: [75, 26, 32, 72]
        pivot: [94, 97]
        turn: [0, 0, -3, 6.5, 6.5, 0, 0, 0, 0, 0, 0]
      sheet:
        box: [6, 14, 31, 41]
        pivot: [21, 34]
        opacity: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0]
        scale: [0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.6, 1.2, 1.25, 1.2, 0.3]
        x: [36, 36, 36, 36, 36, 36, 20, 6, 6, 8, 66]
        y: [28, 28, 28, 28, 28, 28, 18, 0, -2, -2, -12]
        turn: [-70, -70, -70, -70, -70, -70, -35, -6, 3, -3, 0]
  # The marquise fans herself
  tableaus/2:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      fan:
        box: [66, 21, 20, 12]
        moves_with: forearm
        pivot: [74.8, 32.4]
        turn: [0, -38, 25, -38, 25, -38, 25, -38, 0]
        scale: [1, 1.3, 1.3, 1.3, 1.3, 1.3, 1.3, 1.3, 1]
      arm:
        box: [62, 32, 12, 21]
      forearm:
        box: [69, 29, 8, 14]
        pivot: [71.2, 40.6]
        turn: [0, -24, 18, -24, 18, -24, 18, -24, 0]
      spaniel:
        box: [1, 79, 18, 18]
        pivot: [8, 96]
        turn: [0, 0, -22, 0, 0, -22, 0]
  # Harlequin leaps
  tableaus/3:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      leg:
        box: [44, 51, 12, 42]
        moves_with: body
        pivot: [49.1, 55.7]
        turn: [0, 0, 62, 72, 10, 0, 62, 72, 10, 0]
      knee:
        box: [51, 49, 26, 35]
        moves_with: body
        pivot: [55.7, 54.2]
        turn: [0, 25, -25, -35, 10, 25, -25, -35, 10, 0]
      bat:
        box: [25, 8, 21, 38]
        moves_with: body
        pivot: [42.8, 33.9]
        turn: [0, -25, 25, 35, 0, -25, 25, 35, 0, 0]
      arm:
        box: [55, 23, 28, 17]
        moves_with: body
        pivot: [58.3, 31.7]
        turn: [0, 30, -45, -60, 0, 30, -45, -60, 0, 0]
      body:
        box: [37, 7, 25, 53]
        pivot: [53, 40]
        y: [0, 3, -5, -8, 0, 3, -5, -8, 0, 0]
        x: [0, 0, -4, -8, -10, -10, -2, 5, 2, 0]
        scale: [1, 0.97, 0.88, 0.85, 0.95, 0.97, 0.88, 0.85, 0.97, 1]
        turn: [0, 3, -6, -10, 0, 0, 6, 10, 2, 0]
  # The cockerel crows
  tableaus/4:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      wing:
        box: [41, 44, 31, 21]
        pivot: [68, 49]
        turn: [0, 55, 5, 60, 5, 60, 5, 30, 0]
        scale: [1, 1.3, 1.1, 1.35, 1.1, 1.35, 1.1, 1.2, 1]
      jaw:
        box: [76, 16, 8, 4]
        moves_with: head
        pivot: [76.6, 17.4]
        turn: [0, 0, 35, 38, 25, 40, 38, 15, 0]
        scale: [1, 1, 1.4, 1.4, 1.4, 1.4, 1.4, 1.2, 1]
      head:
        box: [52, 3, 33, 48]
        pivot: [68, 40]
        turn: [0, 9, -16, -20, -15, -21, -20, -8, 0]
      cry:
        box: [85, 6, 22, 20]
        pivot: [82, 16]
        opacity: [0, 0, 1, 1, 1, 1, 1, 0, 0]
        scale: [0.3, 0.3, 0.9, 1.3, 1, 1.3, 1.45, 1.5, 1.5]
        x: [-9]
        y: [-1]
        turn: [8]
      chicks:
        box: [16, 77, 68, 11]
        y: [0, 0, 0, -5, 0, -5, 0, 0, 0]
  # The balloon comes down, rises and drifts away, and floats back
  tableaus/5:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      balloon:
        box: [24, 3, 62, 88]
        pivot: [55, 45]
        x: [0, -4, -2, 9, 22, 28, 22, 9, 0]
        y: [0, 12, 6, -7, -16, -20, -15, -6, 0]
        scale: [1, 1, 0.95, 0.78, 0.6, 0.52, 0.62, 0.85, 1]
        turn: [0, -3, 5, 4, -4, 0]
      palace:
        box: [0, 79, 110, 21]
  # The ship rides the waves
  tableaus/6:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      ship:
        box: [16, 2, 93, 89]
        pivot: [55, 84]
        turn: [0, -11, 9, -11, 9, 0]
        y: [0, -1, 4, -1, 4, 0]
        x: [0, -1, 3, 1, 3, 0]
        scale: [1, 0.95, 0.95, 0.95, 0.95, 1]
      waves:
        box: [0, 83, 110, 17]
        pivot: [55, 100]
        scale: [1, 1.4, 1.2, 1.4, 1.2, 1]
        x: [0, -8, 5, -8, 5, 0]
  # The butterfly visits the tulip
  tableaus/7:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      flower:
        box: [26, 3, 59, 54]
        pivot: [55.5, 54]
        turn: [0, 0, 0, 0, -6, -8, 3, -1, 0]
      butterfly:
        box: [82, 26, 21, 20]
        pivot: [94, 37]
        x: [0, -5, -22, -39, -43, -44, -28, -7, 0]
        y: [0, -14, -21, -18, -16, -16, -21, -14, 0]
        scale: [1, 1.3, 1.5, 1.5, 1.5, 1.5, 1.5, 1.3, 1]
        turn: [0, -10, -30, 10, 20, 30, 70, 50, 0]
        width: [1, 0.3, 1, 0.3, 1, 0.3, 1, 0.8, 1, 0.5, 1, 0.3, 1, 0.3, 1, 0.3, 1]
  # The elephant lowers its trunk, raises it and sprays
  tableaus/8:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      spray:
        box: [70, 0, 36, 20]
        pivot: [92, 22]
        opacity: [0, 0, 0, 0, 0, 1, 1, 1, 0]
        scale: [0.2, 0.2, 0.2, 0.2, 0.2, 0.6, 1, 1.15, 1.3]
      head:
        box: [63, 31, 33, 32]
      trunk:
        box: [85, 47, 16, 11]
        pivot: [90.5, 52.6]
        turn: [0, 55, 62, 40, 0, -16, -18, -16, 0]
      bend:
        box: [93, 40, 11, 15]
        moves_with: trunk
        pivot: [97, 51]
        turn: [0, 65, 80, 45, 5, -6, -6, -6, 0]
      tip:
        box: [96, 24, 9, 23]
        moves_with: bend
        pivot: [100.6, 43]
        turn: [0, 20, 30, 0, -5, 0, 0, 0, 0]
      tusk:
        box: [81, 55, 21, 12]
      ear:
        box: [57, 36, 19, 28]
        pivot: [74, 46]
        width: [1, 0.65, 1.15, 0.65, 1.15, 0.65, 1]
      rider:
        box: [63, 18, 15, 26]
  # The lantern's dragon beats its wings
  tableaus/9:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      far-wing:
        box: [78, 20, 10, 24]
        moves_with: dragon
        pivot: [83, 43]
        turn: [0, 50, -14, 50, -14, 50, 0]
        scale: [1, 0.9, 1.05, 0.9, 1.05, 0.9, 1]
      flame:
        box: [58, 30, 10, 10]
        moves_with: dragon
        pivot: [68, 31.5]
        scale: [1, 1, 1.3, 1, 1.3, 1, 1]
      dragon:
        box: [64, 21, 40, 40]
        y: [0, -7, 0, -8, 0, -7, 0]
      wing:
        box: [81, 21, 21, 25]
        moves_with: dragon
        pivot: [84.3, 43.5]
        turn: [0, 100, -26, 100, -26, 100, 0]
        scale: [1, 0.9, 1.05, 0.9, 1.05, 0.9, 1]
  # The sails turn
  tableaus/10:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      sails:
        box: [20, 1, 70, 70]
        pivot: [55, 36]
        turn: [0, -30, -70, -110, -150, -180]
      red-skater:
        box: [7, 75, 17, 21]
        x: [0, 7, 0]
      green-skater:
        box: [37, 78, 17, 21]
        x: [0, -9, 0]
  # The cat paws at the mouse, and swishes its tail
  tableaus/11:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      tail:
        box: [52, 74, 43, 24]
        pivot: [83, 80]
        width: [1, 0.6, 1, 0.6, 1]
        turn: [0, -14, 8, -14, 0]
      body:
        box: [45, 33, 43, 56]
      mouse:
        box: [11, 57, 21, 12]
        pivot: [25, 66]
        y: [0, 0, -4, -24, -10, 0, -24, -10, 0]
        x: [0, 0, -1, -4, -3, -2, -4, -2, 0]
        turn: [0, 0, -10, -35, -10, 0, -35, -10, 0]
      paw:
        box: [41, 36, 18, 53]
        pivot: [51, 46]
        turn: [0, 8, 45, 62, 22, 40, 62, 22, 0]
        scale: [1, 0.95, 0.9, 0.9, 0.9, 0.9, 0.9, 0.95, 1]
      bib:
        box: [44, 34, 22, 34]
      head:
        box: [34, 9, 42, 38]
        pivot: [55, 40]
        turn: [0, -14, -18, -12, -18, -14, 0]
  # A bell comes out of the tower and swings, and bats cross the moon
  tableaus/12:
    size: [110, 100]
    layers:
      ground:
        box: [0, 0, 110, 100]
      peal:
        box: [1, 13, 38, 18]
        pivot: [20, 22]
        opacity: [0, 0, 1, 0.3, 1, 0.3, 1, 0.3, 0, 0]
        scale: [1, 1, 1.1, 1, 1.1, 1, 1.1, 1, 1, 1]
      clapper:
        box: [17, 13, 6, 24]
        moves_with: bell
        pivot: [20, 14]
        turn: [0, 0, -14, 14, -14, 14, -14, 14, 0, 0]
      bell:
        box: [9, 8, 23, 25]
        pivot: [20, 11]
        turn: [0, 0, 34, -34, 34, -34, 34, -34, 0, 0]
        scale: [0, 1, 1, 1, 1, 1, 1, 1, 1, 0]
        x: [24, 0, 0, 0, 0, 0, 0, 0, 0, 24]
        y: [16, 0, 0, 0, 0, 0, 0, 0, 0, 16]
      bat:
        box: [65, 17, 18, 6]
        pivot: [74, 20]
        x: [-28, -10, 4, 22, 48]
        y: [8, 2, -3, 3, -8]
        scale: [0, 1, 1, 1, 1]
        width: [1, 0.5, 1, 0.5, 1, 0.5, 1, 0.5, 1, 0.5, 1, 0.5, 1]
      small-bat:
        box: [82, 26, 12, 4]
        pivot: [88, 28]
        x: [-42, -28, -14, 4, 32]
        y: [0, 4, -12, -4, -2]
        scale: [0, 0.6, 1, 1, 1]
        width: [0.5, 1, 0.5, 1, 0.5, 1, 0.5, 1, 0.5, 1, 0.5, 1, 0.5]
