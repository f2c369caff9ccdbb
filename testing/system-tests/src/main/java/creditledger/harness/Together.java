package creditledger.harness;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs calls at the same moment, each on a thread of its own. */
public final class Together {
    private Together() {}

    /** The results, in the order of the calls' numbers. */
    public static <T> List<T> run(int calls, IntFunction<T> call) {
        CyclicBarrier start = new CyclicBarrier(calls);
        List<Callable<T>> tasks = IntStream.range(0, calls)
                .<Callable<T>>mapToObj(number -> () -> {
                    start.await();
                    return call.apply(number);
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(calls);
        try {
            return Unchecked.get(() -> threads.invokeAll(tasks)).stream()
                    .map(result -> Unchecked.<T>get(result::get))
                    .toList();
        } finally {
            threads.shutdownNow();
        }
    }
}
