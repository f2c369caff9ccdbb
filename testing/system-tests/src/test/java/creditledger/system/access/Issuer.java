package creditledger.system.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import creditledger.harness.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An OIDC issuer on loopback. */
final class Issuer implements AutoCloseable {
    static final String AUDIENCE = "credit-ledger";

    final AtomicInteger requests = new AtomicInteger();

    private final KeyPair keys;
    private final HttpServer server;

    Issuer() throws IOException, GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(2048);
        keys = generator.generateKeyPair();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        byte[] signedModulus = ((RSAPublicKey) keys.getPublic()).getModulus().toByteArray();
        String modulus = encode(Arrays.copyOfRange(signedModulus, 1, signedModulus.length));
        serve("/.well-known/openid-configuration", Json.object("issuer", url(), "jwks_uri", url() + "/keys"));
        serve("/keys", Json.object("keys", List.of(Json.object("kty", "RSA", "kid", "1", "n", modulus, "e", "AQAB"))));
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Good claims, to be changed at will before they are signed. */
    ObjectNode claims(String scope, String account) {
        long inAnHour = Instant.now().plusSeconds(3_600).getEpochSecond();
        return Json.object(
                "iss", url(), "aud", AUDIENCE, "sub", "user-7", "exp", inAnHour, "scope", scope, "account", account);
    }

    String sign(JsonNode claims) throws GeneralSecurityException {
        return sign(Json.object("kid", "1"), claims);
    }

    String sign(ObjectNode header, JsonNode claims) throws GeneralSecurityException {
        String signed = encode(header.put("alg", "RS256")) + "." + encode(claims);
        Signature signature = Signature.getInstance("SHA256withRSA");
        signature.initSign(keys.getPrivate());
        signature.update(signed.getBytes(UTF_8));
        return signed + "." + encode(signature.sign());
    }

    static String encode(JsonNode json) {
        return encode(json.toString().getBytes(UTF_8));
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    private void serve(String path, JsonNode document) {
        byte[] body = document.toString().getBytes(UTF_8);
        server.createContext(path, exchange -> {
            requests.incrementAndGet();
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
