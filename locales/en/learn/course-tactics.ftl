course-stage-tactics = Playing with a plan
