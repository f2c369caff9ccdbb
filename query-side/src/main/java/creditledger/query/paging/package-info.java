@NullMarked
package creditledger.query.paging;

import org.jspecify.annotations.NullMarked;
