# Each chat's `threads` are its side questions. One with `turns` has been opened.
title: How control loops settle
hours_ago: 5
turns:
  - user: Teach me why a PID controller overshoots.
  - assistant: The integral term keeps pushing after the error is gone, so a lightly damped loop swings past.
widgets:
  - title: A swing that dies away
    template: 0
    follow_ups:
      - How much damping stops the overshoot altogether?
      - Why does the swing keep its rhythm as it shrinks?
threads:
  - topic: Damping ratio
    question: What does the damping ratio measure?
    turns:
      - assistant: How fast a swing dies away, compared with how fast it swings. What happens at exactly 1?
      - user: It gets back as fast as it can without crossing over.
      - assistant: Right. That goes back to the main thread.
    takeaway: At a damping ratio of 1 a system settles as fast as it can without overshooting.
    answer: It gets back as fast as it can without crossing over.
    threads:
      - topic: Natural frequency
        question: What is a system's natural frequency?
        turns:
          - assistant: The rate at which it would swing with no damping at all. That closes the thread.
        takeaway: The natural frequency is the rate at which a system would swing with no damping.
  - topic: Integral windup
    question: Why does the integral term keep growing when the motor is already at full power?
    turns:
      - assistant: It adds up the error, and does not know that the motor can give no more.
    widgets:
      - title: Stopping windup
        quiz:
          question: Which change stops windup?
          options: [Raising the gain, Pausing the sum while the motor is at its limit, Sampling faster]
  - topic: Laplace transform
    question: What does the Laplace transform do to a derivative?
