# The report's wording. A list is [for one, for several].

report.level.junior: junior
report.level.mid: mid-level
report.level.senior: senior
report.verdict.above: Well above the {level} bar.
report.verdict.meets: Meets the {level} bar.
report.verdict.near: Just short of the {level} bar.
report.verdict.below: Below the {level} bar.
report.verdict.harder: A hard question for this level.
report.verdict.easier: An easy question for this level.
report.verdict.allowance: Your depth score allows for each question's difficulty.
report.verdict.failed: But {count} fell below it, which a real interviewer would remember.
report.verdict.few: It rests on only {count}, so take it as a rough guide.

# So many of something: the only one, both, all, or some.
report.answers.one: your answer
report.answers.both: both answers
report.answers.all: all {whole} answers
report.answers.some: "{part} of your {whole} answers"
report.points.one: the key point
report.points.both: both key points
report.points.all: all {whole} key points
report.points.some: "{part} of the {whole} key points"
report.follow_ups.one: the follow-up
report.follow_ups.both: both follow-ups
report.follow_ups.all: all {whole} follow-ups
report.follow_ups.some: "{part} of the {whole} follow-ups"
report.stretches.one: the harder follow-up
report.stretches.both: both harder follow-ups
report.stretches.all: all {whole} harder follow-ups
report.stretches.some: "{part} of the {whole} harder follow-ups"
report.topics.one: the topic
report.topics.both: both topics
report.topics.all: all {whole} topics
report.topics.some: "{part} of the {whole} topics"
report.count.answers: ["{count} answer", "{count} answers"]

report.not_assessed: Not assessed, because no question was answered.
report.depth.made: You made {portion} in full.
report.depth.made.none: No key point was made in full.
report.depth.partly:
  - You touched on {count} point without settling it.
  - You touched on {count} points without settling them.
report.depth.prompted:
  - You needed a follow-up or a hint to reach {count} point.
  - You needed a follow-up or a hint to reach {count} points.
report.depth.stretch: You answered {portion}.
report.depth.stretch.none: Missing a harder follow-up took nothing off this score.
report.depth.misconceptions:
  - You lost marks for {count} false claim, which is corrected below.
  - You lost marks for {count} false claims, which are corrected below.
report.adaptability.full: You answered {portion} in full.
report.adaptability.full.none: No follow-up got a full answer.
report.adaptability.partly: ["You got part of the way on {count} follow-up.", "You got part of the way on {count} follow-ups."]
report.adaptability.advice: A follow-up usually points at what is missing, so reason aloud from it even when you are unsure.
report.adaptability.none: Not assessed, because no follow-up was answered.
report.breadth.met: You met the bar in {portion}.
report.breadth.met.none: No topic reached the bar this time.
report.breadth.range: Your topic scores ran from {lowest} to {highest}.
report.breadth.none: Not assessed, because it takes answers in at least two topics.
report.communication: This is an estimate from the wording of your first answer to each question.
report.communication.gain: The habit most worth building is {habit}.
report.communication.none: Not assessed, because there was no answer to read.

report.sign.focus: "{portion} stayed on the question."
report.sign.focus.none: Some of what you wrote could not be tied to the question.
report.sign.focus.shown: On the question
report.sign.focus.lacking: This could not be tied to the question
report.sign.focus.habit: keeping to the question
report.sign.focus.advice: Answer what was asked, then offer the rest.
report.sign.direct: "{portion} opened with a key point."
report.sign.direct.none: No answer opened with a key point.
report.sign.direct.shown: A direct opening
report.sign.direct.lacking: An opening that is not yet the main point
report.sign.direct.habit: leading with your conclusion
report.sign.direct.advice: Give the answer in your first sentence and the background after it.
report.sign.order: Where there were several points to arrange, {portion} took them in a clear order.
report.sign.order.none: Your points did not come in the order that is easiest to follow.
report.sign.order.unread: No answer made enough points to judge their order.
report.sign.order.shown: An answer in good order began
report.sign.order.lacking: This seemed to come too early
report.sign.order.habit: taking your points in order
report.sign.order.advice: Go from what it is, to how it works, to what it costs.
report.sign.reason: "{portion} gave a reason."
report.sign.reason.none: No reason was found in the wording.
report.sign.reason.shown: A reason
report.sign.reason.lacking: No reason followed this
report.sign.reason.habit: saying why
report.sign.reason.advice: Follow each claim with “because”.
report.sign.example: "{portion} gave an example or a figure."
report.sign.example.none: No example or figure was found in the wording.
report.sign.example.shown: An example
report.sign.example.lacking: No example followed this
report.sign.example.habit: giving an example
report.sign.example.advice: Add one concrete case or number, from your own work if you can.

report.why.missed_point: "Your answer had not yet made this point: {point}"
report.why.unclear_point: "It was not clear whether your answer had made this point: {point}"
report.why.partial_point: "You had touched on this point without settling it: {point}"
report.why.misconception: "Something you said sounded like this misconception: {point}"
report.why.doubt: "Something you said might have been false. The fact is: {fact}"
report.why.spot_check: "A spot check, which right answers get too. The fact is: {fact}"
report.why.strong_answer: The interviewer tried something harder, beyond the question's key points.
report.why.dig.false_statement: The interviewer took something you said to be false, and gave you a chance to put it right.
report.why.dig.own_words: The interviewer wanted to see what lay behind something you said.
report.why.dig.contradiction: This seemed to conflict with something you had said earlier.
report.why.dig.alternative: You took an approach of your own, and the interviewer followed it to see whether it holds.
report.why.dig.pushback: You disagreed, and the interviewer wanted to hear your case.
report.why.other: The interviewer wanted to hear more.

report.precedents.up: Reviewers' decisions on similar answers raised this score from {before} to {after}.
report.precedents.down: Reviewers' decisions on similar answers lowered this score from {before} to {after}.

report.strength.stretch: You went beyond what the question asked
report.strength.unprompted: You made a key point without prompting
report.strength.recovered: You found the missing point when asked

report.fix.misconception: Correct a false claim
report.fix.contradicted: Set this point straight
report.fix.missed: Add a point you left out
report.fix.partial: Make this point complete and exact
report.fix.prompted: Say it before you are asked
report.fix.stretch: Go one level deeper

report.practice.again: You scored {score} on this one. Answer it again without looking at the report.
report.practice.easier: An easier question on the same topic, to build up from.
report.practice.harder: You scored {score} on an easier question in this topic, so step up.

report.progress.up: Up {change} from your earlier interviews.
report.progress.down: Down {change} from your earlier interviews.
report.progress.same: About the same as in your earlier interviews.
