@NullMarked
package creditledger.server.database;

import org.jspecify.annotations.NullMarked;
