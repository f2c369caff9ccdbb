package creditledger.system.reads;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads lists the way these tests compare them. */
final class Lists {
    private Lists() {}

    /** One field of every item, page after page. */
    static List<String> column(Account account, String path, String field) {
        return column(account.client().walk(account.path(path)), field);
    }

    static List<String> column(List<JsonNode> items, String field) {
        return items.stream().map(item -> item.required(field).asString()).toList();
    }

    /** The account as a browser token for one member reads it. */
    static Account asMember(Account account, String member) {
        Answer token = account.write("tokens", Json.object("labels", Json.object("member", member)));
        return account.client().as(token.expect(201).text("token")).account(account.id());
    }

    static Answer read(Account account, String path) {
        return account.client().read(account.path(path));
    }
}
