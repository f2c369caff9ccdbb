@NullMarked
package creditledger.query.reporting;

import org.jspecify.annotations.NullMarked;
