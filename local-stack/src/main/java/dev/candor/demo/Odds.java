package dev.candor.demo;

import java.util.List;
import java.util.Random;

/** A choice among things that are not equally likely. */
record Odds<T>(List<T> choices, List<Integer> weights) {
    T pick(Random random) {
        int left = random.nextInt(weights.stream().mapToInt(Integer::intValue).sum());
        int index = 0;
        while (left >= weights.get(index)) {
            left -= weights.get(index++);
        }
        return choices.get(index);
    }
}
