package creditledger.benchmark.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.benchmark.load.Call;
import creditledger.harness.Node;

/** HTTP requests as bytes, with the admin key. Bodies are ASCII. */
public final class Requests {
    private static final String HEAD =
            " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " + Node.ADMIN_KEY + "\r\n";

    private Requests() {}

    public static byte[] get(String path) {
        return ("GET " + path + HEAD + "\r\n").getBytes(UTF_8);
    }

    /** Each of the further headers ends in CR LF. */
    public static byte[] post(String path, String contentType, String headers, String body) {
        return ("POST " + path + HEAD + headers + "Content-Type: " + contentType + "\r\nContent-Length: "
                        + body.length() + "\r\n\r\n" + body)
                .getBytes(UTF_8);
    }

    /** A GET that must be answered with 200. */
    public static Call read(String path) {
        return new Call("read", get(path), 1, answer -> answer.expect(200));
    }

    public static String under(String account, String rest) {
        return "/v1/accounts/" + account + "/" + rest;
    }
}
