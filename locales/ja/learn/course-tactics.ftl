course-stage-tactics = 作戦
