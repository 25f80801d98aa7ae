# What is said of earlier interviews. A habit's `name` is for the page; its `advice` completes `recall.habit`.

recall.welcome: Welcome back.
recall.improved: "You have made real progress on {topic}."
recall.weak: "One weak area so far is {topic}."
recall.relapsed: "You had made progress on {topic}, but it slipped last time."
recall.gap: "There is a gap left in {topic} from an earlier interview."
recall.retest: I'll come back to it today with a different question.
recall.habit: "One habit to work on: {advice}"

lead.retest:
  - Now back to an area that gave you trouble before.
  - This area was hard for you in an earlier interview, so let's try it again.

habit.focus.name: Straying from the question
habit.focus.advice: answer what was asked, and only then offer the rest.
habit.direct.name: Leaving the conclusion until late
habit.direct.advice: give the answer in your first sentence and the background after it.
habit.order.name: Making points out of order
habit.order.advice: go from what it is, to how it works, to what it costs.
habit.reason.name: Claims without a reason
habit.reason.advice: follow each claim with why it holds.
habit.example.name: Answers without an example
habit.example.advice: add one concrete case or number to each answer.
habit.prompted.name: Waiting to be asked
habit.prompted.advice: you often know more than you first say, so say it before I have to ask.
habit.gives-up.name: Passing without a try
habit.gives-up.advice: when you don't know, reason aloud from what you do know before you pass.
