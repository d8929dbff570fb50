# What dev.candor.message.Topic declares, for the chart. A test fails if the two differ.
questions:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [asker]
  readers: [planner]
answers:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [planner, author, critic, answerer]
  readers: [evidence-sink, asker]
requests:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [gateway]
  readers: [planner]
replies:
  settings: {cleanup.policy: delete, retention.ms: "86400000"}
  writers: [planner, author, critic, answerer]
  readers: [evidence-sink, gateway]
model-questions:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [planner]
  readers: [planner]
plans:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [planner]
  readers: [author]
model-plans:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [planner]
  readers: [author]
drafts:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [author]
  readers: [critic]
rejections:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [critic, answerer]
  readers: [author]
approvals:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [critic]
  readers: [answerer]
slow-approvals:
  settings: {cleanup.policy: delete, retention.ms: "604800000"}
  writers: [answerer]
  readers: [answerer]
evidence:
  settings: {cleanup.policy: delete, retention.ms: "2592000000"}
  writers: [planner, author, critic, answerer]
  readers: [evidence-sink]
profiles:
  settings: {cleanup.policy: compact, max.compaction.lag.ms: "3600000"}
  writers: [answerer]
  readers: [planner, author, gateway]
dead-letters:
  settings: {cleanup.policy: delete, retention.ms: "2592000000"}
  writers: [planner, author, critic, answerer, evidence-sink, gateway]
  readers: [evidence-sink]
