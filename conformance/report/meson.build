report_sources = files('results.c', 'text.c')
