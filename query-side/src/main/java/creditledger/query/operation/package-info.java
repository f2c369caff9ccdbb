@NullMarked
package creditledger.query.operation;

import org.jspecify.annotations.NullMarked;
