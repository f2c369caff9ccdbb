package creditledger.benchmark.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.harness.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server JVM's heap in use after a full collection, and its resident size just before, in MiB. */
public record Memory(double heap, double resident) {
    private static final Pattern LIVE_BYTES = Pattern.compile("(?m)^Total\\s+\\d+\\s+(\\d+)");
    private static final Pattern RESIDENT_KIB = Pattern.compile("VmRSS:\\s+(\\d+)");

    static Memory of(long pid, Path jdk) {
        Path status = Path.of("/proc/" + pid + "/status");
        double resident =
                Files.exists(status) ? find(RESIDENT_KIB, Unchecked.get(() -> Files.readString(status))) : Double.NaN;
        return new Memory(find(LIVE_BYTES, Unchecked.get(() -> histogram(pid, jdk))) / 1024 / 1024, resident / 1024);
    }

    /** It collects first, and unlike GC.heap_info reads the same with every collector. */
    private static String histogram(long pid, Path jdk) throws IOException {
        Process jcmd = new ProcessBuilder(jdk.resolve("bin/jcmd").toString(), String.valueOf(pid), "GC.class_histogram")
                .redirectErrorStream(true)
                .start();
        return new String(jcmd.getInputStream().readAllBytes(), UTF_8);
    }

    private static double find(Pattern number, String text) {
        Matcher found = number.matcher(text);
        return found.find() ? Double.parseDouble(found.group(1)) : Double.NaN;
    }
}
