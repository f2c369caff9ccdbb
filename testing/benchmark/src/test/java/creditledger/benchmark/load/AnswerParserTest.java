package creditledger.benchmark.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 201 \r\nContent-Length: 14\r\n\r\nab\r\n\r\ncdefghij",
                "HTTP/1.1 201 Created\r\ncontent-length:14\r\nX: y\r\n\r\nab\r\n\r\ncdefghij",
                "HTTP/1.1 201 \r\nTransfer-Encoding: chunked\r\n\r\ne\r\nab\r\n\r\ncdefghij\r\n0\r\n\r\n",
                "HTTP/1.1 201 \r\nTransfer-Encoding: chunked\r\n\r\n4\r\nab\r\n\r\nA\r\n\r\ncdefghij\r\n0\r\n\r\n"
            })
    void anAnswerIsGivenOnlyOnceItsLastByteHasArrived(String response) {
        byte[] bytes = response.getBytes(UTF_8);

        for (int length = 0; length < bytes.length; length++) {
            assertThat(AnswerParser.parse(bytes, length))
                    .as("after %d bytes", length)
                    .isNull();
        }
        assertThat(AnswerParser.parse(bytes, bytes.length)).isEqualTo(new Answer(201, "ab\r\n\r\ncdefghij", false));
    }

    @Test
    void anAnswerMayHaveNoBodyAndCloseItsConnection() {
        byte[] bytes = "HTTP/1.1 204 \r\nConnection: close\r\n\r\n".getBytes(UTF_8);

        assertThat(AnswerParser.parse(bytes, bytes.length)).isEqualTo(new Answer(204, "", true));
    }
}
