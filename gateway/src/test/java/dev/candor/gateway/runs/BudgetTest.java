package dev.candor.gateway.runs;

import dev.candor.gateway.Problem;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.helpers.test.UniAssertSubscriber;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private final Budget budget = new Budget(100);

    @Test
    void turnsWorkAwayUntilEarlierWorkLetsGo() {
        var endless = start(60, Uni.createFrom().nothing());
        start(60, Uni.createFrom().item("second")).assertFailedWith(Problem.class, "too many requests");

        endless.cancel();

        start(100, Uni.createFrom().failure(new IOException())).assertFailedWith(IOException.class);
        start(100, Uni.createFrom().item("third")).assertItem("third");
        start(100, Uni.createFrom().item("fourth")).assertItem("fourth");
    }

    private UniAssertSubscriber<String> start(int cost, Uni<String> work) {
        return budget.spend(cost, work).subscribe().withSubscriber(UniAssertSubscriber.create());
    }
}
