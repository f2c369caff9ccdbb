package creditledger.benchmark.rig;

import creditledger.harness.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Microseconds of CPU. They come from Linux's /proc, and are NaN elsewhere.
 *
 * @param idle what no process wanted, as while all wait for the disk
 * @param stolen what the host of a virtual machine gave to others
 */
public record Cpu(double server, double postgres, double generator, double idle, double stolen) {
    private static final double MICROS_PER_TICK = 10_000;
    // Counted from the field after the process's name.
    private static final int OWN_TICKS = 11;
    private static final int ENDED_CHILDRENS_TICKS = 13;
    // The numbers on the first line of /proc/stat.
    private static final int IDLE = 3;
    private static final int WAITING_FOR_DISK = 4;
    private static final int STOLEN = 7;

    static Cpu usedSoFar(long server, ProcessHandle postmaster) {
        if (Files.notExists(Path.of("/proc/self/stat"))) {
            return new Cpu(Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
        }
        double postgres = micros(postmaster.pid(), OWN_TICKS)
                + micros(postmaster.pid(), ENDED_CHILDRENS_TICKS)
                + postmaster
                        .children()
                        .mapToDouble(child -> micros(child.pid(), OWN_TICKS))
                        .sum();
        double[] machine = machineMicros();
        return new Cpu(
                micros(server, OWN_TICKS),
                postgres,
                micros(ProcessHandle.current().pid(), OWN_TICKS),
                machine[IDLE] + machine[WAITING_FOR_DISK],
                machine[STOLEN]);
    }

    Cpu perOperationSince(Cpu before, long operations) {
        return new Cpu(
                (server - before.server) / operations,
                (postgres - before.postgres) / operations,
                (generator - before.generator) / operations,
                (idle - before.idle) / operations,
                (stolen - before.stolen) / operations);
    }

    private static double[] machineMicros() {
        String line =
                Unchecked.get(() -> Files.readAllLines(Path.of("/proc/stat"))).get(0);
        return Stream.of(line.split(" +"))
                .skip(1)
                .mapToDouble(ticks -> Long.parseLong(ticks) * MICROS_PER_TICK)
                .toArray();
    }

    /** User time and the system time that follows it. */
    private static double micros(long pid, int field) {
        try {
            String stat = Files.readString(Path.of("/proc/" + pid + "/stat"));
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
            return (Long.parseLong(fields[field]) + Long.parseLong(fields[field + 1])) * MICROS_PER_TICK;
        } catch (IOException ended) {
            return 0;
        }
    }
}
