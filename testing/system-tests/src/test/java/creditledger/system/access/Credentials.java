package creditledger.system.access;

import creditledger.harness.Answer;
import creditledger.harness.Client;
import creditledger.harness.Json;
import org.jspecify.annotations.Nullable;

/** Makes keys and tokens through the API. */
public final class Credentials {
    private Credentials() {}

    static Answer createKey(Client maker, String name, @Nullable String account, String... scopes) {
        return maker.post("/v1/keys", Json.object("name", name, "scopes", scopes, "account", account));
    }

    public static String key(Client maker, @Nullable String account, String... scopes) {
        return createKey(maker, "backend", account, scopes).expect(201).text("key");
    }

    static Answer createToken(Client maker, String account, Object... fields) {
        return maker.post(maker.account(account).path("tokens"), Json.object(fields));
    }

    static String token(Client maker, String account, String... scopes) {
        return createToken(maker, account, "scopes", scopes).expect(201).text("token");
    }
}
