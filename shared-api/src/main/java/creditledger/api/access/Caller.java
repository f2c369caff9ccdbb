package creditledger.api.access;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Labels;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whoever sent a request, as their credential describes them.
 *
 * @param name what entries record as their actor
 * @param account the one account that the credential is bound to, if any
 * @param browser whether it is a browser token, which is never shown reasons, metadata, approvals, actors or
 *     the counts in an entry
 * @param labels what goes on every operation that the caller opens, and on every key and token that it makes
 */
public record Caller(
        String name, Set<Scope> scopes, @Nullable String account, boolean browser, Map<String, String> labels) {
    public Caller {
        labels = Labels.sorted(labels);
    }

    public Caller(String name, Set<Scope> scopes, @Nullable String account, boolean browser) {
        this(name, scopes, account, browser, Map.of());
    }

    /**
     * The labels that an entry, an operation, usage or a count must all have for this caller to read it. Empty for a
     * key, whose labels confine only what it writes.
     */
    public Map<String, String> readLabels() {
        return browser ? labels : Map.of();
    }

    /** The labels of an operation, key or token that this caller makes: those that the request names, and its own. */
    public Map<String, String> labelsWith(Map<String, String> named, String field) {
        if (named.isEmpty()) {
            return labels;
        }
        if (browser) {
            throw new RefusedException(Refusal.FORBIDDEN, "A browser token cannot name labels");
        }
        Map<String, String> all = new HashMap<>(named);
        labels.forEach((key, own) -> {
            if (!all.computeIfAbsent(key, unnamed -> own).equals(own)) {
                throw new RefusedException(Refusal.FORBIDDEN, "The credential has another value for the label " + key);
            }
        });
        if (all.size() > Labels.MOST) {
            throw RefusedException.invalid(
                    field, "must be at most " + Labels.MOST + " pairs, counting the credential's " + labels.size());
        }
        return Labels.sorted(all);
    }

    public boolean has(Scope scope) {
        return scopes.contains(scope) || scopes.contains(Scope.ADMIN);
    }

    /** Refuses unless the caller has the scope on the account. No account means all of them. */
    public void require(Scope scope, @Nullable String target) {
        if (!has(scope)) {
            throw new RefusedException(Refusal.FORBIDDEN, "This needs the scope " + scope.code());
        }
        if (account != null && !account.equals(target)) {
            throw new RefusedException(Refusal.FORBIDDEN, "The credential is bound to the account " + account);
        }
    }
}
