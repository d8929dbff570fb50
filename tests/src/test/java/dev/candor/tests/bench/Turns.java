package dev.candor.tests.bench;

import dev.candor.tests.bench.Benchmark.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Times a large job and a small one turn about, so that both meet the same machine and the same compiled code.
 *
 * @param small what the table calls the small job
 */
record Turns(String small, int toWarmUp, int toTime, LongSupplier nanoseconds) {
    Turns(String small, int toWarmUp, int toTime) {
        this(small, toWarmUp, toTime, System::nanoTime);
    }

    interface Job {
        void run(int turn) throws Exception;
    }

    /** The median of each. */
    Row compare(String what, Job largeJob, Job smallJob) throws Exception {
        List<Double> largeTimes = new ArrayList<>();
        List<Double> smallTimes = new ArrayList<>();
        for (int turn = 0; turn < toWarmUp + toTime; turn++) {
            largeTimes.add(milliseconds(largeJob, turn));
            smallTimes.add(milliseconds(smallJob, turn));
        }
        return new Row(what, "ms", warmMedian(largeTimes), small, warmMedian(smallTimes));
    }

    /** For a job whose reference was timed elsewhere. */
    double median(Job job) throws Exception {
        List<Double> times = new ArrayList<>();
        for (int turn = 0; turn < toWarmUp + toTime; turn++) {
            times.add(milliseconds(job, turn));
        }
        return warmMedian(times);
    }

    private double warmMedian(List<Double> times) {
        return Load.percentile(times.subList(toWarmUp, times.size()), 50);
    }

    private double milliseconds(Job job, int turn) throws Exception {
        long start = nanoseconds.getAsLong();
        job.run(turn);
        return (nanoseconds.getAsLong() - start) / 1e6;
    }
}
