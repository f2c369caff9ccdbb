package creditledger.regions.cell;

import static java.util.Objects.requireNonNull;

import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Decides whether the request being served comes from the cell that it names, and greets that cell in the answer. */
public final class Senders {
    private final Cells cells;
    private final CellKeys keys;
    private final Peers peers;

    public Senders(Cells cells, CellKeys keys, Peers peers) {
        this.cells = cells;
        this.keys = keys;
        this.peers = peers;
    }

    /** Every endpoint of the link calls this, or {@link #recognize}, first. */
    public void require(String from) {
        if (recognize(from) == null) {
            throw new RefusedException(Refusal.UNAVAILABLE, unrecognized(from));
        }
    }

    /** The sender's greeting, or null if it has none or does not come from the database at the cell's address. */
    public @Nullable Greeting recognize(String from) {
        Problem problem = cells.unlessPeer("from", from);
        if (problem != null) {
            throw new RefusedException(problem);
        }
        HttpServletRequest request = current().getRequest();
        String key = request.getHeader(HttpHeaders.AUTHORIZATION)
                .substring("Bearer ".length())
                .strip();
        if (!keys.speaksFor(key, from)) {
            throw new RefusedException(Refusal.FORBIDDEN, "The key is not that of the cell " + from);
        }
        Greeting theirs = Greeting.parse(request.getHeader(Greeting.HEADER));
        boolean known = theirs != null && peers.hear(from, theirs, null);
        greet(from);
        return known ? theirs : null;
    }

    /** To be called again after writing entries, so that the answer's head covers them. */
    public void greet(String peer) {
        requireNonNull(current().getResponse())
                .setHeader(Greeting.HEADER, peers.greetingFor(peer).header());
    }

    public static String unrecognized(String from) {
        return "The sender's database has not answered at the address of " + from
                + ". It has just started, runs an earlier release, or is a copy";
    }

    private static ServletRequestAttributes current() {
        return (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
    }
}
