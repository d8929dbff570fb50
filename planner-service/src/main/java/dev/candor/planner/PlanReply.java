package dev.candor.planner;

import dev.candor.message.MetricQuery;
import dev.candor.message.Refusal;
import java.util.List;

/** What a model says when it is asked for a plan. */
sealed interface PlanReply {
    record Measure(MetricQuery query) implements PlanReply {}

    record WriteSql(List<String> tables) implements PlanReply {}

    record Refuse(Refusal.Reason reason, List<String> missing, List<String> readings) implements PlanReply {}
}
