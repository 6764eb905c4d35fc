course-stage-basics = 基本
