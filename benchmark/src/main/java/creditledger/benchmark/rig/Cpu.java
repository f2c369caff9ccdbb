package creditledger.benchmark.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Microseconds of CPU. They come from Linux's /proc, and are NaN elsewhere. */
public record Cpu(double server, double postgres, double generator) {
    private static final double MICROS_PER_TICK = 10_000;
    // Counted from the field after the process's name.
    private static final int OWN_TICKS = 11;
    private static final int ENDED_CHILDRENS_TICKS = 13;

    static Cpu usedSoFar(long server, ProcessHandle postmaster) {
        if (Files.notExists(Path.of("/proc/self/stat"))) {
            return new Cpu(Double.NaN, Double.NaN, Double.NaN);
        }
        double postgres = micros(postmaster.pid(), OWN_TICKS)
                + micros(postmaster.pid(), ENDED_CHILDRENS_TICKS)
                + postmaster
                        .children()
                        .mapToDouble(child -> micros(child.pid(), OWN_TICKS))
                        .sum();
        return new Cpu(
                micros(server, OWN_TICKS),
                postgres,
                micros(ProcessHandle.current().pid(), OWN_TICKS));
    }

    Cpu perOperationSince(Cpu before, long operations) {
        return new Cpu(
                (server - before.server) / operations,
                (postgres - before.postgres) / operations,
                (generator - before.generator) / operations);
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
