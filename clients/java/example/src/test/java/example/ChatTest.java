package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import creditledger.client.Account;
import creditledger.client.Hold;
import creditledger.client.SandboxExtension;
import creditledger.client.model.GrantBody;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SandboxExtension.class)
class ChatTest {
    @Test
    void eachTokenCostsOneCredit(Account account) {
        account.grant(new GrantBody().operationId("pay-1").amount(1_000L));

        try (Hold hold = account.hold("job-1", 500)) {
            for (String token : List.of("Hello", " world")) {
                System.out.print(token);
                hold.addCost(1);
            }
        }

        assertEquals(998, account.getBalance().getAvailable());
    }
}
