package creditledger.yardstick;

import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Answers where Credit Ledger does, without the cost that Actuator would add to every request. */
@RestController
class Readiness {
    @GetMapping("/actuator/health/readiness")
    Map<String, String> ready() {
        return Map.of("status", "UP");
    }
}
