package creditledger.notifications.webhook;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.core5.http.MalformedChunkCodingException;
import org.apache.hc.core5.http.MessageConstraintException;

/** Says why a request got no status, in words for whoever runs the endpoint. */
final class DeliveryErrors {
    private DeliveryErrors() {}

    static String describe(IOException error) {
        if (error instanceof AddressGuard.Forbidden) {
            return String.valueOf(error.getMessage());
        }
        if (error instanceof UnknownHostException) {
            return "The host's name was not found";
        }
        if (error instanceof InterruptedIOException) {
            return "No answer within " + Sender.TIMEOUT_SECONDS + " seconds";
        }
        if (error instanceof ConnectException || error instanceof NoRouteToHostException) {
            return "No connection could be made: the host is down, or nothing listens on that port";
        }
        if (error instanceof SSLException tls) {
            return ofTls(tls);
        }
        return error instanceof ClientProtocolException
                        || error instanceof MessageConstraintException
                        || error instanceof MalformedChunkCodingException
                ? "The answer was not valid HTTP, or its headers were too large"
                : "The connection broke before the answer was complete";
    }

    private static String ofTls(SSLException error) {
        if (error instanceof SSLPeerUnverifiedException) {
            return "The TLS certificate is for another host";
        }
        return error.getCause() instanceof CertificateException
                ? "The TLS certificate is not trusted, has expired or is for another host"
                : "No TLS connection could be made: the port may not serve https";
    }
}
