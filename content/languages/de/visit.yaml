format: 1

idle:
  afresh: "Neu anfangen"

desk:
  hidden: "Nach diesen Regeln wird hier heute nicht gespielt."
