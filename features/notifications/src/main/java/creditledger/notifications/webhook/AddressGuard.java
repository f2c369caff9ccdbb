package creditledger.notifications.webhook;

import creditledger.api.refusal.RefusedException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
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

    private final boolean allowPrivate;

    AddressGuard(@Value("${ledger.webhooks.allow-private:false}") boolean allowPrivate) {
        this.allowPrivate = allowPrivate;
    }

    /** Refuses a URL that could never be delivered to. A name that does not resolve yet may do so later. */
    void check(String url) {
        String host = hostOf(url);
        try {
            if (!allowPrivate && !arePublic(InetAddress.getAllByName(host))) {
                throw RefusedException.invalid("url", RULE);
            }
        } catch (UnknownHostException notYet) {
            // Every connection is checked too.
        }
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = InetAddress.getAllByName(host);
        if (!allowPrivate && !arePublic(addresses)) {
            throw new UnknownHostException("The url " + RULE);
        }
        return addresses;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }

    private static boolean arePublic(InetAddress[] addresses) {
        return Stream.of(addresses).allMatch(PublicAddresses::include);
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
}
