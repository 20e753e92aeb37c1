title: A status in a fence, a quote, a comment, a table or a sentence is not the phase's
covers: [GRAMMAR-11]
files:
  task_plan.md:
    parts:
      - {fixture: plans/three-phases.md}
      - |
        ~~~
        - **Status:** complete
        - **Status:** complete
        ~~~
        > - **Status:** complete

        <!-- - **Status:** complete -->
        <!--
        ### Phase 4: Dropped
        - **Status:** complete
        -->

        | Step | State |
        |---|---|
        | Hose | **Status:** complete |

        When it is over, write **Status:** complete here.
steps:
  - run: check-complete
    expect:
      stdout: {contains: [(1/3 phases complete), 1 phase(s) still in progress, 1 phase(s) pending]}
      stderr: ''
