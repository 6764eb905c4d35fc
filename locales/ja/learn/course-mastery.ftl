course-stage-mastery = 捨て身とわな
