course-stage-mastery = Sacrifices and traps
