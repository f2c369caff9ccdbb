package creditledger.notifications.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.Map;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.client5.http.HttpHostConnectException;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.junit.jupiter.api.Test;

class DeliveryErrorsTest {
    private static final String JARGON = "sun.security.SomeException";

    @Test
    void eachKindOfFailureHasItsOwnWordsAndNoneOfTheLibrarys() {
        Map<IOException, String> expected = Map.of(
                new UnknownHostException(JARGON), "name was not found",
                new HttpHostConnectException(JARGON), "No connection could be made",
                new ConnectTimeoutException(JARGON), "No answer within 15 seconds",
                new SocketTimeoutException(JARGON), "No answer within 15 seconds",
                new SSLException(JARGON, new CertificateException()), "not trusted",
                new SSLPeerUnverifiedException(JARGON), "for another host",
                new SSLException(JARGON), "may not serve https",
                new ClientProtocolException(JARGON), "not valid HTTP",
                new NoHttpResponseException(JARGON), "connection broke",
                new SocketException(JARGON), "connection broke");

        expected.forEach((error, words) ->
                assertThat(DeliveryErrors.describe(error)).contains(words).doesNotContain("Exception"));
    }
}
