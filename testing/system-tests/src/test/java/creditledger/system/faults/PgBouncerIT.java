package creditledger.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Database;
import creditledger.harness.Node;
import creditledger.harness.Ports;
import creditledger.system.faults.rig.Postgres;
import creditledger.system.faults.rig.Programs;
import creditledger.system.faults.rig.Wait;
import org.junit.jupiter.api.Test;

class PgBouncerIT {
    @Test
    void transactionModeIsRefusedByNameAndSessionModeWorks() throws Exception {
        int port = Ports.free();
        try (Postgres postgres = new Postgres("pooled").create()) {
            Process pooler = Programs.pgbouncer(postgres, port);
            Wait.until("PgBouncer listens", () -> through(port, "transaction").number("select 1") == 1);

            try (Node node = Node.named("transaction-mode")
                    .database(through(port, "transaction"))
                    .launch()) {
                assertThat(node.awaitExit()).isEqualTo(1);
                assertThat(node.log().strip()).hasLineCount(1).contains("PgBouncer with pool_mode = transaction");
            }
            try (Node node = Node.named("session-mode")
                    .database(through(port, "session"))
                    .start()) {
                Account account = node.client().newAccount();
                account.grant("pay", 10).expect(201);
                assertThat(account.entries()).hasSize(1);
            }
            pooler.destroy();
        }
    }

    private static Database through(int port, String mode) {
        return new Database("jdbc:postgresql://127.0.0.1:" + port + "/" + mode, "ledger", "unused");
    }
}
