package creditledger.harness;

import java.util.List;

/** Ids whose characters mean something to a URL, a proxy, a file or a sort order. */
public final class AwkwardIds {
    public static final List<String> ALL = List.of(
            "_k3Jd9xQ2mVb7LpZ0aYt4",
            "-k3Jd",
            "gid://app/Customer/1234",
            "o'brien@example.com",
            "顧客-7",
            "100%",
            "%2e%2e",
            "%00%2F",
            "a?b=c&d+e#f",
            "#1",
            ";a;b=1",
            "\\..\\",
            "*",
            "eu-*",
            "a,\"b\"",
            "=1+1",
            "'=1",
            "<b>{x}${y}",
            "/../",
            "/0/",
            "acme/x",
            "...",
            "!",
            "~~",
            "NULL",
            "\uFFFC",
            "🙂",
            "😀".repeat(128),
            Character.toString(Character.MAX_CODE_POINT).repeat(128));

    private AwkwardIds() {}
}
