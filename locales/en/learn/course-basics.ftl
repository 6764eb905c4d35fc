course-stage-basics = The basics
