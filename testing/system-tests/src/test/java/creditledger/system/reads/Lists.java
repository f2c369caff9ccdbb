package creditledger.system.reads;

import creditledger.harness.Account;
import creditledger.harness.Answer;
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

    static Answer read(Account account, String path) {
        return account.client().read(account.path(path));
    }
}
