package creditledger.command.writer;

import org.junit.jupiter.api.AfterEach;

/** Gives each test a database and a node of its own. */
abstract class OnOneNode {
    final TestDatabase database = new TestDatabase();
    final TestNode node = new TestNode(database.pool);

    @AfterEach
    void stop() {
        node.close();
        database.close();
    }
}
