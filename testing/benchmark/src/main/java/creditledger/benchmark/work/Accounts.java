package creditledger.benchmark.work;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.ZipfDistribution;

/** The accounts {@code prefix}1 to {@code prefix}{@code count}, and how one is picked. */
public record Accounts(String prefix, int count, Supplier<Integer> number) {
    private static final String TENANT = "t";

    public static Accounts uniform(int count) {
        return new Accounts(TENANT, count, () -> ThreadLocalRandom.current().nextInt(count) + 1);
    }

    /** The nth account is picked 1/n as often as the first. */
    public static Accounts zipf(int count) {
        return new Accounts(TENANT, count, new ZipfDistribution(count, 1)::sample);
    }

    /** One account that stands apart from the numbered tenants. */
    public static Accounts single(String name) {
        return new Accounts(name + "-", 1, () -> 1);
    }

    public String pick() {
        return prefix + number.get();
    }

    public Stream<String> all() {
        return IntStream.rangeClosed(1, count).mapToObj(each -> prefix + each);
    }
}
