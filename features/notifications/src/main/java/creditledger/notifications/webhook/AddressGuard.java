package creditledger.notifications.webhook;

import creditledger.api.refusal.RefusedException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hc.client5.http.DnsResolver;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Keeps webhooks away from private networks. It is the HTTP client's resolver, so the addresses that it has checked are
 * the ones connected to, whatever a name meant earlier.
 */
@Component
final class AddressGuard implements DnsResolver {
    private static final String RULE =
            "must not lead to a private or loopback address, unless LEDGER_WEBHOOKS_ALLOW_PRIVATE is true";

    private static final List<Block> SPECIAL = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "168.63.129.16/32",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3",
                    "2001::/23",
                    "2001:db8::/32",
                    "2002::/16",
                    "3fff::/20")
            .map(Block::parse)
            .toList();
    private static final Block GLOBAL_IPV6 = Block.parse("2000::/3");
    private static final Block NAT64 = Block.parse("64:ff9b::/96");

    private final boolean allowPrivate;
    private final boolean allowLoopback;

    AddressGuard(
            @Value("${ledger.webhooks.allow-private:false}") boolean allowPrivate,
            Optional<LoopbackWebhooks> loopback) {
        this.allowPrivate = allowPrivate;
        this.allowLoopback = loopback.isPresent();
    }

    /** Refuses a URL that could never be delivered to. A name that does not resolve yet may do so later. */
    void check(String url) {
        String host = hostOf(url);
        try {
            if (!allowPrivate && !areAllowed(InetAddress.getAllByName(host))) {
                throw RefusedException.invalid("url", rule());
            }
        } catch (UnknownHostException notYet) {
            // Every connection is checked too.
        }
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = InetAddress.getAllByName(host);
        if (!allowPrivate && !areAllowed(addresses)) {
            throw new Forbidden("The URL " + rule());
        }
        return addresses;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }

    private boolean areAllowed(InetAddress[] addresses) {
        return Stream.of(addresses)
                .allMatch(address -> isPublic(address) || (allowLoopback && address.isLoopbackAddress()));
    }

    private String rule() {
        return allowLoopback ? "must lead to a public or a loopback address" : RULE;
    }

    private static String hostOf(String url) {
        RefusedException malformed =
                RefusedException.invalid("url", "must be an http or https URL with a host, and no user or password");
        try {
            URI uri = new URI(url);
            boolean http = "http".equalsIgnoreCase(uri.getScheme()) || "https".equalsIgnoreCase(uri.getScheme());
            if (!http || uri.getHost() == null || uri.getUserInfo() != null || uri.getPort() > 65_535) {
                throw malformed;
            }
            return uri.getHost();
        } catch (URISyntaxException e) {
            throw malformed;
        }
    }

    /** False for loopback, private, link-local and other special addresses. */
    static boolean isPublic(InetAddress address) {
        byte[] bytes = address.getAddress();
        byte[] target = NAT64.holds(bytes) ? Arrays.copyOfRange(bytes, 12, 16) : bytes;
        return (target.length == 4 || GLOBAL_IPV6.holds(target))
                && SPECIAL.stream().noneMatch(block -> block.holds(target));
    }

    /** The host has a forbidden address. A resolver may throw no checked exception but {@link UnknownHostException}. */
    static final class Forbidden extends UnknownHostException {
        private static final long serialVersionUID = 1;

        Forbidden(String why) {
            super(why);
        }
    }

    private record Block(int bytes, int hostBits, BigInteger network) {
        static Block parse(String cidr) {
            int slash = cidr.indexOf('/');
            try {
                byte[] first = InetAddress.getAllByName(cidr.substring(0, slash))[0].getAddress();
                int hostBits = 8 * first.length - Integer.parseInt(cidr.substring(slash + 1));
                return new Block(first.length, hostBits, new BigInteger(1, first).shiftRight(hostBits));
            } catch (UnknownHostException e) {
                throw new IllegalArgumentException(cidr, e);
            }
        }

        boolean holds(byte[] address) {
            return address.length == bytes
                    && new BigInteger(1, address).shiftRight(hostBits).equals(network);
        }
    }
}
