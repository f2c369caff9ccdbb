package creditledger.command.rest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.preinitialize.BackgroundPreinitializer;
import org.springframework.core.io.support.SpringFactoriesLoader;

/** Spring ignores a preinitializer's failure, so only a test can notice one. */
class WritePreinitializerTest {
    @Test
    void springFindsItAndItRunsToItsEnd() {
        assertThat(SpringFactoriesLoader.forDefaultResourceLocation().load(BackgroundPreinitializer.class))
                .filteredOn(WritePreinitializer.class::isInstance)
                .singleElement()
                .satisfies(found -> assertThatNoException().isThrownBy(found::preinitialize));
    }
}
