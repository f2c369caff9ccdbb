package creditledger.system.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.harness.Node;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** Sends what the JDK's client would escape or refuse. */
public final class RawHttp {
    private RawHttp() {}

    /** The whole response to a request with no body. */
    public static String send(Node node, String methodAndPath, String header) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), node.port())) {
            String request =
                    methodAndPath + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + header + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
