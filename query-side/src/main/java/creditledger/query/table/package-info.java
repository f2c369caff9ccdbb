@NullMarked
package creditledger.query.table;

import org.jspecify.annotations.NullMarked;
